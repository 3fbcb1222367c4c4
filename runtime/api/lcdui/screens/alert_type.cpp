#include "lcdui/screens/alert_type.h"

#include "base/fields.h"
#include "lcdui/display.h"
#include "lcdui/parts/smooth.h"
#include "lcdui/theme.h"
#include "media/mixer.h"

namespace candybar {
namespace {

struct AlertStyle {
  int color;
  std::array<int, 2> chord;  // MIDI notes.
  int milliseconds;
};

// In the order of AlertType::Kind.
constexpr std::array<AlertStyle, 5> alertStyles{{
    {theme::highlight, {76, 83}, 120},
    {theme::warning, {69, 72}, 250},
    {theme::failure, {57, 63}, 350},
    {theme::alarm, {88, 93}, 700},
    {theme::success, {79, 84}, 150},
}};

}  // namespace

Ref<AlertType> AlertType::of(Display& display, Kind kind) {
  const int slot = static_cast<int>(Display::Constant::firstAlertType) + static_cast<int>(kind);
  return display.constant(static_cast<Display::Constant>(slot),
                          [&] { return Ref<AlertType>(new AlertType(display.heap(), kind)); });
}

bool AlertType::playSound(Display& display) const {
  constexpr int volume = 40;
  const AlertStyle& style = alertStyles[static_cast<int>(kind_)];
  for (const int note : style.chord) display.mixer().playTone(note, style.milliseconds, volume);
  return true;
}

void AlertType::drawIcon(Graphics& g, Rect box) const {
  const int color = alertStyles[static_cast<int>(kind_)].color;
  fillRounded(g, box, box.width, {Shade(color, theme::field).at(1, 5), color});
  g.setColor(theme::field);
  switch (kind_) {
    case Kind::information:
      drawStroke(g, box, 15, {{50, 28}});
      return drawStroke(g, box, 12, {{50, 47}, {50, 73}});
    case Kind::warning:
      drawStroke(g, box, 12, {{50, 27}, {50, 53}});
      return drawStroke(g, box, 15, {{50, 72}});
    case Kind::error:
      drawStroke(g, box, 12, {{34, 34}, {66, 66}});
      return drawStroke(g, box, 12, {{66, 34}, {34, 66}});
    case Kind::alarm: return drawStroke(g, box, 10, {{50, 24}, {50, 52}, {68, 63}});
    case Kind::confirmation: return drawCheckMark(g, box);
  }
}

void AlertType::listFields(Fields& fields) {
  constexpr std::array<std::string_view, 5> kinds{"information", "warning", "error", "alarm",
                                                  "confirmation"};
  fields.oneOf("kind", kind_, kinds);
}

}  // namespace candybar
