#include "sdl/panels/scene_tab.h"

#include <fmt/core.h>

#include <algorithm>

#include "player/states/capture.h"
#include "sdl/panels/inspector_table.h"

namespace candybar::window {
namespace {

constexpr std::size_t mostPreviews = 2;
constexpr float previewEms = 10;

std::string countOf(std::int64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string unlessZero(std::int64_t count) {
  return count == 0 ? "" : std::to_string(count);
}

std::string kibibytesOf(std::size_t bytes) {
  return fmt::format("{:.1f}", static_cast<double>(bytes) / 1024);
}

std::string sizesOf(std::span<const SceneOutline::Picture> pictures) {
  if (pictures.empty()) return "";
  const std::string first = fmt::format("{}×{}", pictures[0].size.width, pictures[0].size.height);
  return pictures.size() == 1 ? first : fmt::format("{} +{}", first, pictures.size() - 1);
}

void describeSceneMemory(const std::vector<SceneMemory>& classes) {
  SceneMemory all;
  for (const SceneMemory& memory : classes) {
    all.count += memory.count;
    all.bytes += memory.bytes;
  }
  showFaint(fmt::format("{}, with {} KiB of data",
                        countOf(static_cast<std::int64_t>(all.count), "object"),
                        kibibytesOf(all.bytes)));
  describeTable({{"Type", 2.5F}, {"Live"}, {"KiB"}}, classes.size(), [&](std::size_t row) -> Cells {
    const SceneMemory& memory = classes[row];
    return {std::string(memory.className), std::to_string(memory.count),
            memory.bytes == 0 ? "" : kibibytesOf(memory.bytes)};
  });
}

}  // namespace

void SceneTab::describe(const Page& page, const Heap& heap, const Probe& probe) {
  if (ImGui::RadioButton("Scene", !showsMemory_)) showsMemory_ = false;
  ImGui::SameLine();
  if (ImGui::RadioButton("Memory", showsMemory_)) showsMemory_ = true;
  if (showsMemory_) return describeSceneMemory(SceneMemory::of(heap));
  if (probe.renderings().empty()) return showFaint("No frame has had 3D yet.");

  const SceneOutline outline = SceneOutline::of(heap, probe.renderings());
  showFaint(fmt::format("Frame {}: {}, {}, {}", probe.renderedFrame(),
                        countOf(outline.calls, "call"), countOf(outline.triangles, "triangle"),
                        countOf(static_cast<std::int64_t>(outline.pictureCount), "texture")));
  describeOutline(page, outline);
}

void SceneTab::describeOutline(const Page& page, const SceneOutline& outline) {
  std::vector<const SceneOutline::Row*> rows;
  for (const SceneOutline::Row& row : outline.rows) {
    const bool isInFold = !rows.empty() && isFolded(*rows.back()) && row.depth > rows.back()->depth;
    if (!isInFold) rows.push_back(&row);
  }
  const auto pointedRow = describeTable(
      {{"Node", 2.6F}, {"Triangles", 1.25F}, {"Vertices", 1.1F}, {"Texture", 1.55F}}, rows.size(),
      [&](std::size_t index) -> Cells {
        const SceneOutline::Row& row = *rows[index];
        const std::string indent(2 * static_cast<std::size_t>(row.depth), ' ');
        return {indent + row.name + (isFolded(row) ? " …" : ""), unlessZero(row.triangles),
                unlessZero(row.vertices), sizesOf(row.pictures)};
      });
  if (!pointedRow) return previews_.clear();
  const SceneOutline::Row& row = *rows[*pointedRow];
  if (ImGui::IsMouseClicked(ImGuiMouseButton_Left) && toggled_.erase(row.object) == 0) {
    toggled_.insert(row.object);
  }
  drawPreviews(page, std::span(row.pictures).first(std::min(row.pictures.size(), mostPreviews)));
}

bool SceneTab::isFolded(const SceneOutline::Row& row) const {
  return row.hasChildren && row.hasSkeleton != toggled_.contains(row.object);
}

// They cover the top of the inspector, so that the phone's screen stays in view.
void SceneTab::drawPreviews(const Page& page, std::span<const SceneOutline::Picture> pictures) {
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
  const Area panel = page.areaOf(page.layout.inspector);
  const float margin = ems(1);
  ImDrawList& list = *ImGui::GetForegroundDrawList();
  list.AddRectFilled(panel.min, {panel.max.x, panel.min.y + ems(previewEms) + 2 * margin},
                     guiColor(palette::hovered));
  ImVec2 corner{panel.min.x + margin, panel.min.y + margin};
  for (const auto& [source, texture, size] : previews_) {
    if (texture) list.AddImage(texture.get(), corner, {corner.x + size.x, corner.y + size.y});
    corner.x += size.x + margin;
  }
}

}  // namespace candybar::window
