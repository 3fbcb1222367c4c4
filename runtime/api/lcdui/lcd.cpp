#include "lcdui/lcd.h"

#include <algorithm>

namespace candybar {

Lcd::Lcd(Machine& machine)
    : machine_(machine),
      image_(Image::create(machine.heap, machine.settings.screen)),
      canvasSizes_{canvasSizeOf(machine.settings, CanvasMode::withoutCommands),
                   canvasSizeOf(machine.settings, CanvasMode::withCommands),
                   canvasSizeOf(machine.settings, CanvasMode::fullScreen)},
      interval_((Time(std::chrono::seconds(1)) + Time(machine.settings.fps - 1)) /
                machine.settings.fps),
      lastFrameSlot_(-interval_) {}

void Lcd::awaitFrameSlot(Size part, Size whole) {
  Scheduler& scheduler = machine_.scheduler;
  const Time share = std::max(interval_ * part.area() / whole.area(), cost::callback);
  if (!scheduler.isResuming()) lastFrameSlot_ = std::max(scheduler.now(), lastFrameSlot_ + share);
  scheduler.sleepUntil(lastFrameSlot_);
}

void Lcd::present() {
  if (frozen_) return;
  ++frameCount_;
  machine_.journal.tell(&Observer::presented, *image_);
}

void Lcd::listFields(Fields& fields) {
  Ref<Image> image = image_;
  fields.notNull("image", image);
  fields.require(image->size() == machine_.settings.screen && image->isMutable(),
                 "the screen has another size");
  image_ = std::move(image);
  fields("lastFrameSlot", lastFrameSlot_);
  fields.within("frameCount", frameCount_, 0, std::numeric_limits<std::int64_t>::max() / 2);
  fields.unstored(machine_, canvasSizes_, interval_, frozen_);  // Only the end of a run freezes it.
}

}  // namespace candybar
