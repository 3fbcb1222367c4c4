#include "sdl/panels/states_tab.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "player/states/capture.h"

namespace candybar::window {
namespace {

constexpr float slotPictureEms = 4.6F;
constexpr float slotButtonEms = 3.6F;

std::string playingTimeOf(Time time) {
  const auto seconds = std::chrono::floor<std::chrono::seconds>(time).count();
  if (seconds < 3600) return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
  return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

void showSlotFacts(const Page& page, const SlotView& view) {
  using enum SlotView::Content;
  if (view.content == nothing) return;
  if (view.content == damage) return showText("Cannot be read", Gui::Face::regular, palette::bad);
  showFaint(formatLocalDate(view.summary.savedAt));
  if (view.content == state) return showFaint("Played for " + playingTimeOf(view.summary.played));
  showText(page.displayText("For another build: " + view.summary.suite.title), Gui::Face::regular,
           palette::warning);
}

}  // namespace

bool StatesTab::describe(const Page& page, SaveStates* states) {
  if (states != nullptr && states->slotChanges() != slotChanges_) read(page, *states);
  if (rows_.empty()) {
    showFaint("There is nothing to save just now.");
    return false;
  }
  if (const std::string key = page.keyFor(Shortcut::rewind); !key.empty()) {
    showFaint(fmt::format("While you play, hold {} to rewind.", key));
  }
  bool loads = describeRows(page, false);
  const auto isKept = [](const Row& row) {
    return isAutomatic(row.view.slot) && row.view.content != SlotView::Content::nothing;
  };
  if (std::ranges::any_of(rows_, isKept)) {
    beginSection("Kept for you");
    loads |= describeRows(page, true);
  }
  showFaint(page.displayText(note_));
  return loads;
}

// Each picture is made as large as it is shown, since the renderer does not smooth.
void StatesTab::read(const Page& page, SaveStates& states) {
  slotChanges_ = states.slotChanges();
  rows_.clear();
  for (SlotView& view : states.slotViews()) {
    Row& row = rows_.emplace_back(Row{std::move(view)});
    if (row.view.summary.picture.pixels.empty()) continue;
    const Bitmap picture =
        shrunkTo(row.view.summary.picture, static_cast<int>(ems(slotPictureEms) * page.density));
    row.picture = window_.makeTexture(picture.size, picture.pixels.data());
    row.pictureSize = page.areaOf({0, 0, picture.size.width, picture.size.height}).size();
  }
  note_ = states.folder() == nullptr
              ? "These last until you leave the game, as it is in Lua or has temporary saves."
              : "A state has the game's saves of its moment. Those that it replaces are kept in " +
                    states.folder()->path().string();
}

bool StatesTab::describeRows(const Page& page, bool automatic) {
  if (!ImGui::BeginTable(automatic ? "kept" : "slots", 3, ImGuiTableFlags_RowBg)) return false;
  const float buttons = 2 * ems(slotButtonEms) + ImGui::GetStyle().ItemSpacing.x;
  ImGui::TableSetupColumn("picture", ImGuiTableColumnFlags_WidthFixed, ems(slotPictureEms));
  ImGui::TableSetupColumn("facts");
  ImGui::TableSetupColumn("buttons", ImGuiTableColumnFlags_WidthFixed, buttons);
  bool loads = false;
  for (const Row& row : rows_) {
    const bool isEmpty = row.view.content == SlotView::Content::nothing;
    if (isAutomatic(row.view.slot) != automatic || (automatic && isEmpty)) continue;
    ImGui::PushID(static_cast<int>(row.view.slot));
    loads |= describeRow(page, row);
    ImGui::PopID();
  }
  ImGui::EndTable();
  return loads;
}

bool StatesTab::describeRow(const Page& page, const Row& row) {
  const Slot slot = row.view.slot;
  const bool isEmpty = row.view.content == SlotView::Content::nothing;
  ImGui::TableNextColumn();
  const float margin = std::floor((ems(slotPictureEms) - row.pictureSize.x) / 2);
  if (row.picture) {
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + margin);
    ImGui::Image(row.picture.get(), row.pictureSize);
  }

  ImGui::TableNextColumn();
  if (isEmpty) ImGui::AlignTextToFramePadding();
  showText(infoOf(slot).label, isEmpty ? Gui::Face::regular : Gui::Face::bold,
           isEmpty ? palette::faint : palette::text);
  showSlotFacts(page, row.view);

  ImGui::TableNextColumn();
  const ImVec2 button{ems(slotButtonEms), 0};
  if (isAutomatic(slot)) {
    ImGui::Dummy(button);
  } else if (ImGui::Button("Save", button)) {
    post_([slot](SaveStates& states) { states.save(slot); });
  }
  if (isEmpty) return false;
  ImGui::SameLine();
  if (!ImGui::Button("Load", button)) return false;
  post_([slot](SaveStates& states) { states.load(slot); });
  return true;
}

}  // namespace candybar::window
