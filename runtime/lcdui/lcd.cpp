#include "lcdui/lcd.h"

#include <algorithm>

#include "system/handset.h"

namespace candybar {

Lcd::Lcd(Machine& machine)
    : machine_(machine),
      image_(Image::create(machine.heap, machine.settings.screen)),
      canvas_(canvasSizeOf(machine.settings, false)),
      fullCanvas_(canvasSizeOf(machine.settings, true)),
      interval_((Time(std::chrono::seconds(1)) + Time(machine.settings.fps - 1)) /
                machine.settings.fps),
      lastTurn_(-interval_) {}

void Lcd::awaitTurn(Size part, Size whole) {
  Scheduler& scheduler = machine_.scheduler;
  const Time share = std::max(interval_ * part.area() / whole.area(), cost::callback);
  lastTurn_ = std::max(scheduler.now(), lastTurn_ + share);
  scheduler.sleepUntil(lastTurn_);
}

std::int64_t Lcd::excuseLateness(std::int64_t milliseconds) const {
  const bool isExcused = milliseconds < 0 && !machine_.settings.strict && lastTurn_ >= Time::zero();
  return isExcused ? 0 : milliseconds;
}

void Lcd::present() {
  if (frozen_) return;
  ++frameCount_;
  machine_.journal.tell(&Observer::presented, *image_);
}

}  // namespace candybar
