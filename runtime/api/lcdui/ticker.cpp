#include "lcdui/ticker.h"

#include "base/fields.h"
#include "base/limits.h"
#include "lcdui/display.h"
#include "lcdui/parts/look.h"
#include "lcdui/parts/text_lines.h"
#include "lcdui/theme.h"

namespace candybar {
namespace {

constexpr Time tickerPause = Milliseconds(1000);
constexpr Time tickerInterval = Milliseconds(50);

}  // namespace

Ref<Ticker> Ticker::create(Display& display, TextView text) {
  return new Ticker(display, text);
}

Ticker::Ticker(Display& display, TextView text)
    : Object(display.heap(), info), display_(display), text_(text, heap()) {
  rewind();
}

void Ticker::setString(TextView text) {
  text_ = text;
  rewind();
  if (const Displayable* screen = display_.shown(); screen && screen->shownTicker() == this) {
    display_.wake();
    display_.barsChanged(*screen);
  }
}

Time Ticker::nextStep() const {
  const bool atStart = first_ == 0 && shift_ == 0;
  return text_.empty() || (atStart && display_.animationsStopped()) ? never : due_;
}

void Ticker::step() {
  if (display_.animationsStopped()) return rewind();
  const Look look(display_.graphics());
  due_ = display_.machine().scheduler.now() + tickerInterval;
  shift_ -= std::max(look.gap / 2, 1);
  for (; first_ < text_.size(); ++first_) {
    const int next = shift_ + shownWidth(look.smallFont, text_[first_]);
    if (next > -look.margin) return;
    shift_ = next;
  }
  first_ = 0;
  shift_ = look.rowWidth + look.margin;
}

void Ticker::draw(Graphics& g, Rect band) const {
  const Look look(display_.graphics());
  g.setColor(theme::tickerBand);
  g.fillRect(band);
  const SavedView saved(g);
  g.clipRect(band);
  g.setColor(theme::tickerText);
  g.setFont(&look.smallFont);
  // A character is at least one pixel wide, so the band shows at most `band.width` of them.
  g.drawString(shownText(TextView(text_).substr(first_, band.width)),
               {look.margin + shift_, look.smallFont.topWhenCentredIn(band)}, 0);
}

void Ticker::rewind() {
  first_ = 0;
  shift_ = 0;
  due_ = display_.machine().scheduler.now() + tickerPause;
}

void Ticker::listFields(Fields& fields) {
  fields("text", text_);
  fields.within("firstShown", first_, 0, text_.size());
  fields.within("shift", shift_, -limits::maxScreenSide, limits::maxScreenSide);
  fields("nextStep", due_);
  fields.unstored(display_);
}

}  // namespace candybar
