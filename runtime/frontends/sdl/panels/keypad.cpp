#include "sdl/panels/keypad.h"

#include <cmath>

namespace candybar::window {
namespace {

struct KeyCap {
  KeyAction control;
  Rect place;  // In the units of keypadSize.
  const char* letters = "";
};

constexpr Rect digitPlace(int column, int row) {
  return {14 + column * 80, 134 + row * 42, 72, 36};
}

constexpr KeyCap keyCaps[] = {
    {Key::soft1, {14, 14, 92, 30}},       {Key::soft2, {154, 14, 92, 30}},
    {Key::send, {14, 90, 54, 32}},        {Key::clear, {192, 90, 54, 32}},
    {Key::up, {110, 14, 40, 30}},         {Key::left, {76, 48, 30, 40}},
    {Key::fire, {110, 48, 40, 40}},       {Key::right, {154, 48, 30, 40}},
    {Key::down, {110, 92, 40, 30}},       {Key::num1, digitPlace(0, 0)},
    {Key::num2, digitPlace(1, 0), "abc"}, {Key::num3, digitPlace(2, 0), "def"},
    {Key::num4, digitPlace(0, 1), "ghi"}, {Key::num5, digitPlace(1, 1), "jkl"},
    {Key::num6, digitPlace(2, 1), "mno"}, {Key::num7, digitPlace(0, 2), "pqrs"},
    {Key::num8, digitPlace(1, 2), "tuv"}, {Key::num9, digitPlace(2, 2), "wxyz"},
    {Key::star, digitPlace(0, 3)},        {Key::num0, digitPlace(1, 3)},
    {Key::pound, digitPlace(2, 3)},       {Shortcut::call, {14, 306, 152, 26}},
    {Shortcut::menu, {174, 306, 72, 26}},
};

Rect placeOf(const KeyCap& cap, const Rect& keypad) {
  const auto scale = [&](int units) { return units * keypad.width / keypadSize.width; };
  return {keypad.x + scale(cap.place.x), keypad.y + scale(cap.place.y), scale(cap.place.width),
          scale(cap.place.height)};
}

void drawArrow(ImDrawList& list, ImVec2 centre, ImVec2 direction) {
  const auto corner = [&](float forward, float aside) {
    return ImVec2(centre.x + ems(direction.x * forward - direction.y * aside),
                  centre.y + ems(direction.y * forward + direction.x * aside));
  };
  list.AddTriangleFilled(corner(0.3F, 0), corner(-0.2F, 0.4F), corner(-0.2F, -0.4F),
                         guiColor(palette::text));
}

std::string shortenedTo(float width, const std::string& text) {
  if (ImGui::CalcTextSize(text.c_str()).x <= width) return text;
  const char* end = nullptr;
  ImGui::GetFont()->CalcTextSizeA(ImGui::GetFontSize(), width - ImGui::CalcTextSize("...").x, 0,
                                  text.c_str(), nullptr, &end);
  return std::string(text.c_str(), end) + "...";
}

// The command, and beside it the keyboard's key if there is room.
void drawSoftKeyLegend(const Page& page, Key key, const std::string& command, const Area& area) {
  const char* name = key == Key::soft1 ? "Soft 1" : "Soft 2";
  const std::string hostKey = page.keyFor(key);
  const float left = std::floor(area.min.x + ems(0.4F));
  const float right = std::floor(area.max.x - ems(0.4F));
  const std::string label =
      shortenedTo(right - left, command.empty() ? name : page.displayText(command));
  const float top = std::floor(area.at(0, 0.5F).y - ems(0.5F));
  const float hostKeyLeft = right - ImGui::CalcTextSize(hostKey.c_str()).x;
  ImDrawList& list = *ImGui::GetBackgroundDrawList();
  list.PushClipRect({left, area.min.y}, {right, area.max.y});
  list.AddText({left, top}, guiColor(palette::text), label.c_str());
  if (left + ImGui::CalcTextSize(label.c_str()).x + ems(0.2F) < hostKeyLeft) {
    list.AddText({hostKeyLeft, top}, guiColor(palette::faint), hostKey.c_str());
  }
  list.PopClipRect();
}

void drawLegend(ImDrawList& list, const KeyCap& cap, const Area& area) {
  const ImVec2 centre = area.at(0.5F, 0.5F);
  const auto write = [&](const char* text, unsigned color) {
    drawCentredText(list, centre, text, Gui::Face::regular, guiColor(color));
  };
  if (std::holds_alternative<Shortcut>(cap.control)) {
    return write(std::string(labelOf(cap.control)).c_str(), palette::faint);
  }
  switch (std::get<Key>(cap.control)) {
    case Key::up: return drawArrow(list, centre, {0, -1});
    case Key::down: return drawArrow(list, centre, {0, 1});
    case Key::left: return drawArrow(list, centre, {-1, 0});
    case Key::right: return drawArrow(list, centre, {1, 0});
    case Key::fire:
      return drawCentredText(list, centre, "OK", Gui::Face::bold, guiColor(palette::text));
    case Key::send: return write("Send", palette::good);
    case Key::clear: return write("Clear", palette::text);
    default:
      drawCentredText(list, area.at(*cap.letters != 0 ? 0.24F : 0.5F, 0.5F),
                      std::string(labelOf(cap.control)), Gui::Face::heading,
                      guiColor(palette::text));
      drawCentredText(list, area.at(0.66F, 0.54F), cap.letters, Gui::Face::regular,
                      guiColor(palette::faint));
  }
}

}  // namespace

std::optional<KeyAction> keypadControlAt(const Rect& keypad, Point point) {
  for (const KeyCap& cap : keyCaps) {
    if (placeOf(cap, keypad).contains(point)) return cap.control;
  }
  return std::nullopt;
}

void drawKeypad(const Page& page, const KeySet& down,
                const std::array<std::string, 2>& softKeyLabels) {
  ImDrawList& list = *ImGui::GetBackgroundDrawList();
  for (const KeyCap& cap : keyCaps) {
    const Key* key = std::get_if<Key>(&cap.control);
    const unsigned face = key == nullptr        ? palette::panel
                          : down[indexOf(*key)] ? palette::accent
                          : *key <= Key::fire   ? palette::hovered
                                                : palette::control;
    const Area area = page.areaOf(placeOf(cap, page.layout.keypad));
    list.AddRectFilled(area.min, area.max, guiColor(face), ems(0.5F));
    if (key != nullptr && (*key == Key::soft1 || *key == Key::soft2)) {
      drawSoftKeyLegend(page, *key, softKeyLabels[*key == Key::soft1 ? 0 : 1], area);
    } else {
      drawLegend(list, cap, area);
    }
  }
}

}  // namespace candybar::window
