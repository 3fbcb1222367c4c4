#include "lcdui/items/gauge.h"

#include <fmt/core.h>

#include "base/fields.h"
#include "lcdui/display.h"
#include "lcdui/parts/smooth.h"
#include "lcdui/theme.h"

namespace candybar {

Ref<Gauge> Gauge::create(Display& display, std::optional<TextView> label, bool interactive,
                         int maxValue, int value) {
  Ref<Gauge> gauge = new Gauge(display, label, interactive);
  gauge->setMaxValue(maxValue);
  gauge->setValue(value);
  return gauge;
}

Gauge::Gauge(Display& display, std::optional<TextView> label, bool interactive)
    : Item(display, info, label), interactive_(interactive) {}

void Gauge::setMaxValue(int maxValue) {
  if (maxValue <= 0 && (interactive_ || maxValue != INDEFINITE)) {
    throw IllegalArgumentException(fmt::format("the maximum {} is not positive{}", maxValue,
                                               interactive_ ? "" : " or INDEFINITE"));
  }
  if (maxValue == maxValue_) return;
  value_ = maxValue == INDEFINITE || maxValue_ == INDEFINITE ? 0 : std::min(value_, maxValue);
  maxValue_ = maxValue;
  lookChanged();
}

void Gauge::setValue(int value) {
  if (maxValue_ != INDEFINITE) {
    value = std::clamp(value, 0, maxValue_);
    if (value == value_) return;
  } else if (value < CONTINUOUS_IDLE || value > INCREMENTAL_UPDATING) {
    throw IllegalArgumentException(fmt::format("{} is no state of an INDEFINITE gauge", value));
  } else {
    if (value == INCREMENTAL_UPDATING) ++updates_;
    if (value != value_) display().wake();
  }
  value_ = value;
  lookChanged();
}

bool Gauge::onTraverse(const Traversal& traversal) {
  if (!interactive_ || traversal.entering || isVertical(traversal.direction)) return false;
  // A held key takes larger steps after this many repeats, so that it crosses any range in a few
  // seconds.
  constexpr int slowRepeats = 5;
  const int step = repeats_ > slowRepeats ? std::max(maxValue_ / 40, 1) : 1;
  slideTo(std::int64_t{value_} + signOf(traversal.direction) * step);
  return true;
}

void Gauge::onKey(KeyStroke stroke, Key /*key*/) {
  repeats_ = stroke == KeyStroke::repeated ? repeats_ + 1 : 0;
}

void Gauge::onPointer(PointerStroke /*stroke*/, Point point) {
  const Rect rail = track();
  const int length = std::max(rail.width, 1);
  slideTo(((std::int64_t{point.x} - rail.x) * maxValue_ + length / 2) / length);
}

Size Gauge::minimumContent() {
  return {3 * look().line, look().line};
}

void Gauge::drawContent(Graphics& g) {
  const Look metrics = look();
  const Rect rail = track();
  fillRounded(g, rail, rail.height, hasFocus() ? theme::focusedTrack : theme::track);
  if (maxValue_ == INDEFINITE) return drawActivity(g);

  const auto filled = static_cast<int>(std::int64_t{rail.width} * value_ / maxValue_);
  if (value_ > 0) {
    fillRounded(g, {rail.x, rail.y, std::max(filled, rail.height), rail.height}, rail.height,
                {theme::highlightTop, theme::highlight});
  }
  if (!interactive_) return;
  const Rect knob =
      centredIn({rail.x + filled, rail.y, 0, rail.height}, {metrics.line, metrics.line});
  fillFramed(g, knob, knob.width, hasFocus() ? metrics.gap : metrics.hairline,
             hasFocus() ? theme::highlight : theme::faintText, theme::field);
  g.setColor(theme::text);
  g.setFont(&metrics.smallFont);
  drawLabel(g, toUtf16(std::to_string(value_)), Rect::of(contentSize()), Graphics::RIGHT);
}

// A slider leaves room for its knob at both ends, and for its value on the right.
Rect Gauge::track() const {
  const Look metrics = look();
  Rect area = Rect::of(contentSize());
  if (interactive_) {
    area.width -= metrics.smallFont.stringWidth(toUtf16(std::to_string(maxValue_))) + metrics.gap;
    area = shrunk(area, {metrics.line / 2, 0});
  }
  // The thickness is odd or even as the line height is, so that the knob can be centred exactly.
  const int thickness = metrics.line - 2 * (metrics.line / (interactive_ ? 3 : 4));
  return centredIn(area, {area.width, thickness});
}

// A short bar that goes to and fro, by the clock or by the updates.
void Gauge::drawActivity(Graphics& g) const {
  if (value_ != CONTINUOUS_RUNNING && value_ != INCREMENTAL_UPDATING) return;
  constexpr Time frame = Milliseconds(50);
  constexpr int stepsAcross = 24;
  std::int64_t step = std::int64_t{updates_} * 3;
  if (value_ == CONTINUOUS_RUNNING) {
    step = display().machine().scheduler.now() / frame;
    if (!display().animationsStopped()) display().tickAt((step + 1) * frame);
  }
  const auto along =
      static_cast<int>(stepsAcross - std::abs(step % (2 * stepsAcross) - stepsAcross));
  const Rect rail = track();
  const int width = rail.width / 3;
  fillRounded(g, {rail.x + (rail.width - width) * along / stepsAcross, rail.y, width, rail.height},
              rail.height, {theme::highlightTop, theme::highlight});
}

void Gauge::slideTo(std::int64_t value) {
  const int before = value_;
  setValue(static_cast<int>(std::clamp<std::int64_t>(value, 0, maxValue_)));
  if (value_ != before) stateChanged();
}

void Gauge::listFields(Fields& fields) {
  Item::listFields(fields);
  fields("interactive", interactive_);
  fields.within("maxValue", maxValue_, interactive_ ? 1 : INDEFINITE, INT32_MAX);
  fields.require(maxValue_ != 0, "a gauge has no range");
  fields.within("value", value_, 0, maxValue_ == INDEFINITE ? INCREMENTAL_UPDATING : maxValue_);
  fields("updates", updates_);
  fields.within("keyRepeats", repeats_, 0, INT32_MAX / 2);
}

}  // namespace candybar
