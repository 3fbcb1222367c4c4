#include "sdl/library/painting.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace candybar::window {
namespace {

void drawStar(ImDrawList& list, ImVec2 centre, float radius, ImU32 color) {
  const auto corner = [&](int index) {
    const float angle = static_cast<float>(index) * std::numbers::pi_v<float> / 5;
    const float reach = index % 2 == 0 ? radius : radius * 0.45F;
    return ImVec2(centre.x + reach * std::sin(angle), centre.y - reach * std::cos(angle));
  };
  // ImGui fills only convex shapes. These overlap, so that no seam shows between them.
  for (int tip = 0; tip < 10; tip += 2) {
    list.AddTriangleFilled(corner(tip), corner(tip + 3), corner(tip + 7), color);
  }
}

}  // namespace

float wholeEms(float count) {
  return std::round(ems(count));
}

Area areaAt(ImVec2 corner, ImVec2 size) {
  return {corner, {corner.x + size.x, corner.y + size.y}};
}

Area grown(const Area& area, float margin) {
  return {{area.min.x - margin, area.min.y - margin}, {area.max.x + margin, area.max.y + margin}};
}

// SDL fills rectangles many times faster than triangles, so only the ends are polygons.
void fillRounded(const Area& area, ImU32 color) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const float radius = wholeEms(0.4F);
  const bool isOpaque = (color & IM_COL32_A_MASK) == IM_COL32_A_MASK;
  if (!isOpaque || area.size().x < 6 * radius) {
    return list.AddRectFilled(area.min, area.max, color, radius);
  }
  list.AddRectFilled(area.min, {area.min.x + 3 * radius, area.max.y}, color, radius);
  list.AddRectFilled({area.max.x - 3 * radius, area.min.y}, area.max, color, radius);
  list.AddRectFilled({area.min.x + radius, area.min.y}, {area.max.x - radius, area.max.y}, color);
}

void outline(const Area& area, unsigned color) {
  ImGui::GetWindowDrawList()->AddRect(area.min, area.max, guiColor(color), wholeEms(0.5F), 0,
                                      wholeEms(0.14F));
}

void drawSign(Sign sign, ImVec2 centre, unsigned color) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const ImU32 ink = guiColor(color);
  const float unit = std::max(1.0F, wholeEms(1.0F / 15));
  const auto at = [&](float x, float y) {
    return ImVec2(std::floor(centre.x) + x * unit, std::floor(centre.y) + y * unit);
  };
  const auto box = [&](float x, float y, float width, float height) {
    list.AddRectFilled(at(x, y), at(x + width, y + height), ink);
  };
  switch (sign) {
    case Sign::none: return;
    case Sign::play: return list.AddTriangleFilled(at(-4, -6), at(6, 0), at(-4, 6), ink);
    case Sign::star: return drawStar(list, at(0, 1), 8 * unit, ink);
    case Sign::search:
      list.AddCircle(at(-1, -1), 5 * unit, ink, 0, 1.6F * unit);
      return list.AddLine(at(2, 2), at(6, 6), ink, 2 * unit);
    case Sign::grid:
      for (const float x : {-6.0F, 1.0F}) {
        for (const float y : {-6.0F, 1.0F}) box(x, y, 5, 5);
      }
      return;
    case Sign::list:
      for (const float y : {-6.0F, -1.0F, 4.0F}) {
        box(-7, y, 2, 2);
        box(-3, y, 10, 2);
      }
      return;
    case Sign::menu:
      for (const float y : {-6.0F, -1.0F, 4.0F}) box(-7, y, 14, 2);
      return;
    case Sign::plus: box(-6, -1, 12, 2); return box(-1, -6, 2, 12);
    case Sign::cross:
      list.AddLine(at(-5, -5), at(4, 4), ink, 1.6F * unit);
      return list.AddLine(at(4, -5), at(-5, 4), ink, 1.6F * unit);
  }
}

float drawLine(ImVec2 corner, float room, std::string text, unsigned color, Gui::Face face) {
  ImGui::PushFont(Gui::font(face));
  if (ImGui::CalcTextSize(text.c_str()).x > room) {
    const char* end = text.data();
    ImGui::GetFont()->CalcTextSizeA(ImGui::GetFontSize(), room - ImGui::CalcTextSize("…").x, 0,
                                    text.c_str(), nullptr, &end);
    text.resize(end - text.data());
    text += "…";
  }
  ImGui::GetWindowDrawList()->AddText({std::floor(corner.x), std::floor(corner.y)}, guiColor(color),
                                      text.c_str());
  const float width = ImGui::CalcTextSize(text.c_str()).x;
  ImGui::PopFont();
  return width;
}

float widthOf(const std::string& text, Gui::Face face) {
  ImGui::PushFont(Gui::font(face));
  const float width = ImGui::CalcTextSize(text.c_str()).x;
  ImGui::PopFont();
  return width;
}

}  // namespace candybar::window
