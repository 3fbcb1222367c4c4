#include "sdl/panels/overlays.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace candybar::window {
namespace {

constexpr ImGuiWindowFlags passiveWindow = fixedWindow | ImGuiWindowFlags_NoInputs |
                                           ImGuiWindowFlags_NoScrollbar |
                                           ImGuiWindowFlags_NoFocusOnAppearing;

// A phone between two pairs of waves.
void drawRingingPhone(ImDrawList& list, ImVec2 centre, float radius) {
  const auto at = [&](float x, float y) {
    return ImVec2(std::round(centre.x + x * radius), std::round(centre.y + y * radius));
  };
  const ImU32 white = guiColor(0xFFFFFF);
  list.AddCircleFilled(centre, radius * 1.7F, guiColor(palette::good, 24));
  list.AddCircleFilled(centre, radius * 1.35F, guiColor(palette::good, 48));
  list.AddCircleFilled(centre, radius, guiColor(palette::good));
  list.AddRectFilled(at(-0.27F, -0.52F), at(0.27F, 0.52F), white, radius / 10);
  list.AddRectFilled(at(-0.18F, -0.38F), at(0.18F, 0.02F), guiColor(palette::good));
  for (const float y : {0.16F, 0.34F}) {
    for (const float x : {-0.14F, 0.0F, 0.14F}) {
      list.AddRectFilled(at(x - 0.04F, y - 0.04F), at(x + 0.04F, y + 0.04F),
                         guiColor(palette::good));
    }
  }
  for (const float towards : {0.0F, std::numbers::pi_v<float>}) {
    for (const float distance : {0.5F, 0.7F}) {
      list.PathArcTo(centre, radius * distance, towards - 0.5F, towards + 0.5F);
      list.PathStroke(white, 0, radius / 14);
    }
  }
}

// `pivot` is the point of the pill, in fractions of its size, that lies at `anchor`.
float drawPill(ImDrawList& list, ImVec2 anchor, ImVec2 pivot, const std::string& text, float room,
               unsigned color) {
  const ImVec2 padding{std::round(ems(0.7F)), std::round(ems(0.35F))};
  const float wrap = room - 2 * padding.x;
  const ImVec2 inner = ImGui::CalcTextSize(text.c_str(), nullptr, false, wrap);
  const ImVec2 size{inner.x + 2 * padding.x, inner.y + 2 * padding.y};
  const ImVec2 corner{std::round(anchor.x - size.x * pivot.x),
                      std::round(anchor.y - size.y * pivot.y)};
  list.AddRectFilled(corner, {corner.x + size.x, corner.y + size.y}, guiColor(palette::panel),
                     ems(0.5F));
  list.AddText(nullptr, 0, {corner.x + padding.x, corner.y + padding.y}, guiColor(color),
               text.c_str(), nullptr, wrap);
  return size.y;
}

// Wraps at `width`, if that is given.
ImVec2 sizeOfCode(const std::string& text, float width = -1) {
  ImGui::PushFont(Gui::font(Gui::Face::mono));
  const ImVec2 size = ImGui::CalcTextSize(text.c_str(), nullptr, false, width);
  ImGui::PopFont();
  return size;
}

bool fitsAbove(float bottom, const std::string& text) {
  return ImGui::GetCursorPosY() + sizeOfCode(text, ImGui::GetContentRegionAvail().x).y <= bottom;
}

// Short ones share a line.
void showLocals(const Page& page, std::span<const std::string> locals, float bottom) {
  while (!locals.empty()) {
    std::string line = page.displayText(locals.front());
    if (!fitsAbove(bottom, line)) {
      return showFaint("and " + std::to_string(locals.size()) + " more");
    }
    for (locals = locals.subspan(1); !locals.empty(); locals = locals.subspan(1)) {
      std::string longer = line + "   " + page.displayText(locals.front());
      if (sizeOfCode(longer).x > ImGui::GetContentRegionAvail().x) break;
      line = std::move(longer);
    }
    showText(line, Gui::Face::mono);
  }
}

// The notice takes no input and so cannot scroll. What would pass `bottom` is left out.
void showCalls(const Page& page, std::span<const CallSummary> calls, float bottom) {
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {ems(0.5F), ems(0.1F)});
  for (; !calls.empty(); calls = calls.subspan(1)) {
    const std::string title = page.displayText(calls[0].function + "  " + calls[0].place);
    if (!fitsAbove(bottom - ems(1), title)) break;
    showText(title, Gui::Face::mono, palette::accent);
    // Later calls keep room for their titles and a line, but never more than a third.
    const float kept = std::min(ems(2.5F) * static_cast<float>(calls.size() - 1),
                                (bottom - ImGui::GetCursorPosY()) / 3);
    ImGui::Indent(ems(1));
    showLocals(page, calls[0].locals, bottom - kept);
    ImGui::Unindent(ems(1));
  }
  if (!calls.empty()) showFaint("and further calls");
  ImGui::PopStyleVar();
  ImGui::Spacing();
}

}  // namespace

void drawIncomingCall(const Page& page, std::string_view title) {
  const Area screen = page.areaOf(page.layout.screen);
  ImDrawList& list = *ImGui::GetBackgroundDrawList();
  list.PushClipRect(screen.min, screen.max);
  list.AddRectFilled(screen.min, screen.max, guiColor(palette::backdrop, 222));
  const float radius = std::min(ems(3.2F), screen.size().y / 9);
  const ImVec2 centre = screen.at(0.5F, 0.36F);
  drawRingingPhone(list, centre, radius);
  const auto write = [&](float line, const std::string& text, Gui::Face face, unsigned color) {
    drawCentredText(list, {centre.x, centre.y + radius * 1.7F + ems(line)}, text, face,
                    guiColor(color));
  };
  write(1.8F, "Incoming call", Gui::Face::heading, palette::text);
  write(3.6F, page.displayText(title) + " is paused", Gui::Face::regular, palette::text);
  const std::string key = page.keyFor(Shortcut::call);
  write(6, (key.empty() ? "A" : key + " or a") + " click hangs up", Gui::Face::regular,
        palette::faint);
  list.PopClipRect();
}

void drawNotice(const Page& page, const Notice& notice, bool watching) {
  const Area screen = page.areaOf(page.layout.screen);
  const unsigned color = notice.isError ? palette::bad : palette::accent;
  ImGui::SetNextWindowPos(screen.at(0, 1), ImGuiCond_Always, {0, 1});
  ImGui::SetNextWindowSizeConstraints({screen.size().x, 0}, screen.size());
  ImGui::Begin("notice", nullptr, passiveWindow | ImGuiWindowFlags_AlwaysAutoResize);
  const ImVec2 corner = ImGui::GetWindowPos();
  ImGui::GetBackgroundDrawList()->AddRectFilled({corner.x, corner.y - ems(0.2F)},
                                                {screen.max.x, corner.y}, guiColor(color));
  showText(page.displayText(notice.heading), Gui::Face::heading, color);
  if (!notice.message.empty()) showText(page.displayText(notice.message), Gui::Face::mono);
  if (!notice.calls.empty()) {
    showCalls(page, notice.calls, screen.size().y - ems(notice.advice.empty() ? 5 : 8));
  } else if (!notice.details.empty()) {
    constexpr std::size_t longestDetails = 700;
    showText(page.displayText(notice.details.substr(0, longestDetails)), Gui::Face::mono,
             palette::faint);
  }
  if (!notice.advice.empty()) showText(notice.advice);
  ImGui::Separator();
  const std::string key = page.keyFor(Shortcut::restart);
  showFaint((watching ? "Saving a file reloads. " : "Esc dismisses this. ") +
            (key.empty() ? "" : key + " starts from the beginning."));
  ImGui::End();
}

void drawBadges(const Page& page, std::span<const std::string> badges, std::string_view toast) {
  const Area screen = page.areaOf(page.layout.screen);
  const float margin = ems(0.7F);
  const float room = screen.size().x - 2 * margin;
  const float middle = screen.at(0.5F, 0).x;
  float top = screen.min.y + margin;
  for (const std::string& badge : badges) {
    top += drawPill(*ImGui::GetBackgroundDrawList(), {middle, top}, {0.5F, 0},
                    page.displayText(badge), room, palette::warning) +
           margin / 2;
  }
  if (toast.empty()) return;
  // Above the menu, which may have caused it.
  drawPill(*ImGui::GetForegroundDrawList(), {middle, screen.max.y - ems(3)}, {0.5F, 1},
           page.displayText(toast), room, palette::text);
}

}  // namespace candybar::window
