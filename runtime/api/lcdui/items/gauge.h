#pragma once

#include "lcdui/items/item.h"

namespace candybar {

// A slider, a progress bar, or an activity indicator.
class Gauge final : public Item {
public:
  static constexpr ClassInfo info{"Gauge", &Item::info};

  static constexpr int INDEFINITE = -1;

  // The values of an INDEFINITE gauge.
  static constexpr int CONTINUOUS_IDLE = 0;
  static constexpr int INCREMENTAL_IDLE = 1;
  static constexpr int CONTINUOUS_RUNNING = 2;
  static constexpr int INCREMENTAL_UPDATING = 3;

  // Throws what the two setters throw.
  static Ref<Gauge> create(Display& display, std::optional<TextView> label, bool interactive,
                           int maxValue, int value);

  // Throws IllegalArgumentException unless the value is positive, or is INDEFINITE for a gauge that
  // is not interactive.
  void setMaxValue(int maxValue);
  int getMaxValue() const { return maxValue_; }

  // Clamps the value to a definite range. An INDEFINITE gauge throws IllegalArgumentException for
  // any value but the four above.
  void setValue(int value);
  int getValue() const { return value_; }

  bool isInteractive() const { return interactive_; }

  bool takesFocus() const override { return interactive_ || Item::takesFocus(); }
  bool onTraverse(const Traversal& traversal) override;
  void onKey(KeyStroke stroke, Key key) override;
  bool tracksPointer() const override { return interactive_; }
  void onPointer(PointerStroke stroke, Point point) override;

private:
  Gauge(Display& display, std::optional<TextView> label, bool interactive);

  void listFields(Fields& fields) override;
  Size minimumContent() override;
  int contentHeight(int /*width*/) override { return look().line; }
  void drawContent(Graphics& g) override;

  Rect track() const;
  void drawActivity(Graphics& g) const;
  void slideTo(std::int64_t value);

  bool interactive_;
  int maxValue_ = 1;
  int value_ = 0;
  unsigned updates_ = 0;  // How often it was set to INCREMENTAL_UPDATING.
  int repeats_ = 0;       // How often the held arrow key has repeated.
};

}  // namespace candybar
