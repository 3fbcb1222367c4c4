#include "sdl/panels/inspector_table.h"

#include "gui/widgets.h"

namespace candybar::window {

void forVisibleRows(std::size_t count, const std::function<void(std::size_t)>& describeRow) {
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(count));
  while (clipper.Step()) {
    for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) describeRow(row);
  }
}

std::optional<std::size_t> describeTable(
    const std::vector<Column>& columns, std::size_t count,
    const std::function<Cells(std::size_t)>& cellsOf,
    const std::function<void(std::size_t)>& drawOverFirstCell) {
  const ImVec2 size{0, std::max(ImGui::GetContentRegionAvail().y, ems(8))};
  constexpr int flags = ImGuiTableFlags_RowBg | ImGuiTableFlags_ScrollY | ImGuiTableFlags_PadOuterX;
  if (!ImGui::BeginTable(columns[0].heading, static_cast<int>(columns.size()), flags, size)) {
    return std::nullopt;
  }
  ImGui::TableSetupScrollFreeze(0, 1);
  for (const auto& [heading, weight] : columns) {
    ImGui::TableSetupColumn(heading, ImGuiTableColumnFlags_WidthStretch, weight);
  }
  ImGui::TableHeadersRow();
  std::optional<std::size_t> pointedRow;
  forVisibleRows(count, [&](std::size_t row) {
    for (const std::string& cell : cellsOf(row)) {
      ImGui::TableNextColumn();
      ImGui::TextUnformatted(cell.c_str());
      if (drawOverFirstCell && ImGui::TableGetColumnIndex() == 0) drawOverFirstCell(row);
    }
    const float mouse = ImGui::GetMousePos().y;
    const float padding = ImGui::GetStyle().CellPadding.y;
    if (ImGui::IsWindowHovered() && mouse >= ImGui::GetItemRectMin().y - padding &&
        mouse < ImGui::GetItemRectMax().y + padding) {
      pointedRow = row;
      ImGui::TableSetBgColor(ImGuiTableBgTarget_RowBg0, guiColor(palette::hovered));
    }
  });
  ImGui::EndTable();
  return pointedRow;
}

}  // namespace candybar::window
