#pragma once

#include "graphics/graphics.h"

namespace candybar {

class Display;

// The nature of an Alert, which gives it a sound and an icon.
class AlertType final : public Object {
public:
  static constexpr ClassInfo info{"AlertType", &Object::info};

  enum class Kind { information, warning, error, alarm, confirmation };

  // AlertType.INFO and the others of that phone.
  static Ref<AlertType> of(Display& display, Kind kind);

  // Says whether it played.
  bool playSound(Display& display) const;

  void drawIcon(Graphics& g, Rect box) const;

  // To load a keyframe into.
  static Ref<AlertType> createBlank(Heap& heap) { return new AlertType(heap, Kind::information); }

private:
  AlertType(Heap& heap, Kind kind) : Object(heap, info), kind_(kind) {}
  void listFields(Fields& fields) override;

  Kind kind_;
};

}  // namespace candybar
