#pragma once

#include "graphics/graphics.h"
#include "system/time.h"

namespace candybar {

class Display;

// A line of text that runs through a band under the title. Screens can share one, and it moves
// only while one of them is shown.
class Ticker final : public Object {
public:
  static constexpr ClassInfo info{"Ticker", &Object::info};

  static Ref<Ticker> create(Display& display, TextView text);

  TextView getString() const { return text_; }
  void setString(TextView text);

  // For the display.

  // When the text next moves. That is `never` once animations have stopped for lack of input and
  // the text is back at its start.
  Time nextStep() const;
  void step();
  void draw(Graphics& g, Rect band) const;

private:
  Ticker(Display& display, TextView text);
  void listFields(Fields& fields) override;
  void rewind();

  Display& display_;
  HeapText text_;
  std::size_t first_ = 0;  // The characters before it have left the screen.
  int shift_ = 0;          // That character's offset from the left margin.
  Time due_{};
};

}  // namespace candybar
