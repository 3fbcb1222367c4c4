#include "sdl/panels/scene_tab.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "base/phrases.h"
#include "player/states/capture.h"
#include "sdl/panels/inspector_table.h"

namespace candybar::window {
namespace {

constexpr std::size_t mostPreviews = 2;
constexpr float previewEms = 10;

std::string unlessZero(std::int64_t count) {
  return count == 0 ? "" : std::to_string(count);
}

std::string kibibytesOf(std::size_t bytes) {
  return fmt::format("{:.1f}", static_cast<double>(bytes) / 1024);
}

std::string positionOf(const SceneOutline::Row& row) {
  if (!row.position || *row.position == std::array<float, 3>{}) return "";
  return joined(*row.position, " ", [](float value) {
    return fmt::format(
        "{:g}", (std::abs(value) < 10 ? std::round(value * 10) / 10 : std::round(value)) + 0.0F);
  });
}

// In the three spaces before the name in the cell that was described last.
void drawFoldArrow(int depth, bool isFolded) {
  const float space = ImGui::CalcTextSize(" ").x;
  const float half = ems(0.22F);
  const float x = ImGui::GetItemRectMin().x + static_cast<float>(2 * depth + 1) * space;
  const float y = (ImGui::GetItemRectMin().y + ImGui::GetItemRectMax().y) / 2;
  ImGui::GetWindowDrawList()->AddTriangleFilled(
      {x - half, y - half}, {x + half, isFolded ? y : y - half},
      {isFolded ? x - half : x, y + half}, guiColor(palette::faint));
}

void describeSceneMemory(const std::vector<SceneMemory>& classes) {
  SceneMemory all;
  for (const SceneMemory& memory : classes) {
    all.count += memory.count;
    all.bytes += memory.bytes;
  }
  showFaint(fmt::format("{}, with {} KiB of data",
                        counted(static_cast<std::int64_t>(all.count), "object"),
                        kibibytesOf(all.bytes)));
  describeTable({{"Type", 2.5F}, {"Live"}, {"KiB"}}, classes.size(), [&](std::size_t row) -> Cells {
    const SceneMemory& memory = classes[row];
    return {std::string(memory.className), std::to_string(memory.count),
            memory.bytes == 0 ? "" : kibibytesOf(memory.bytes)};
  });
}

}  // namespace

void SceneTab::describe(const Page& page, const Heap& heap, const Probe& probe, const Area& spare) {
  if (ImGui::RadioButton("Scene", !showsMemory_)) showsMemory_ = false;
  ImGui::SameLine();
  if (ImGui::RadioButton("Memory", showsMemory_)) showsMemory_ = true;
  if (showsMemory_) return describeSceneMemory(SceneMemory::of(heap));
  if (probe.workMilliseconds().empty()) {
    return showFaint("The scene is listed from the next frame on.");
  }
  if (probe.renderings().empty()) {
    return showFaint("No 3D since the start, or the last load or rewind.");
  }

  const SceneOutline outline = SceneOutline::of(heap, probe.renderings());
  showFaint(fmt::format("Frame {}: {}, {}, {}", probe.renderedFrame(),
                        counted(outline.calls, "call"), counted(outline.triangles, "triangle"),
                        counted(static_cast<std::int64_t>(outline.pictureCount), "texture")));
  describeOutline(page, outline, spare);
}

void SceneTab::describeOutline(const Page& page, const SceneOutline& outline, const Area& spare) {
  std::vector<const SceneOutline::Row*> rows;
  for (const SceneOutline::Row& row : outline.rows) {
    const bool isInFold = !rows.empty() && isFolded(*rows.back()) && row.depth > rows.back()->depth;
    if (!isInFold) rows.push_back(&row);
  }
  const auto pointedRow = describeTable(
      {{"Node", 3.4F}, {"Position", 2}, {"Triangles", 1.55F}, {"Texture", 1.6F}}, rows.size(),
      [&](std::size_t index) -> Cells {
        const SceneOutline::Row& row = *rows[index];
        const std::string indent(2 * static_cast<std::size_t>(row.depth) + 3, ' ');
        return {indent + row.name, positionOf(row), unlessZero(row.triangles),
                sizesOf(row.pictures)};
      },
      [&](std::size_t index) {
        if (rows[index]->hasChildren) drawFoldArrow(rows[index]->depth, isFolded(*rows[index]));
      });
  if (!pointedRow) return previews_.clear();
  const SceneOutline::Row& row = *rows[*pointedRow];
  if (row.vertices > 0) ImGui::SetTooltip("%s, vertices: %d", row.name.c_str(), row.vertices);
  if (ImGui::IsMouseClicked(ImGuiMouseButton_Left) && toggled_.erase(row.object) == 0) {
    toggled_.insert(row.object);
  }
  drawPreviews(page, std::span(row.pictures).first(std::min(row.pictures.size(), mostPreviews)),
               spare);
}

bool SceneTab::isFolded(const SceneOutline::Row& row) const {
  return row.hasChildren && row.hasSkeleton != toggled_.contains(row.object);
}

void SceneTab::drawPreviews(const Page& page, std::span<const SceneOutline::Picture> pictures,
                            const Area& spare) {
  if (!std::ranges::equal(pictures, previews_, {}, &SceneOutline::Picture::pixels,
                          &Preview::source)) {
    previews_.clear();
    const int side = static_cast<int>(ems(previewEms) * page.density);
    for (const auto& [size, pixels] : pictures) {
      const Bitmap small = shrunkTo({size, {pixels, pixels + size.area()}}, side);
      const Scale zoom{side / std::max(small.size.width, small.size.height)};
      previews_.push_back({pixels, window_.makeTexture(small.size, small.pixels.data()),
                           page.areaOf(Rect::of(zoom.apply(small.size))).size()});
    }
  }
  if (previews_.empty()) return;
  const float margin = ems(1);
  ImDrawList& list = *ImGui::GetForegroundDrawList();
  list.AddRectFilled(spare.min, spare.max, guiColor(palette::hovered));
  ImVec2 corner{spare.min.x + margin, spare.min.y + margin};
  for (const auto& [source, texture, size] : previews_) {
    if (texture) list.AddImage(texture.get(), corner, {corner.x + size.x, corner.y + size.y});
    corner.x += size.x + margin;
  }
}

}  // namespace candybar::window
