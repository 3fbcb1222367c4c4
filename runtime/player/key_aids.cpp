#include "player/key_aids.h"

#include <algorithm>
#include <utility>

namespace candybar {
namespace {

Key digitFor(Key key) {
  switch (key) {
    case Key::up: return Key::num2;
    case Key::left: return Key::num4;
    case Key::fire: return Key::num5;
    case Key::right: return Key::num6;
    case Key::down: return Key::num8;
    default: return key;
  }
}

}  // namespace

KeyAids::Options KeyAids::Options::of(const UserSettings& settings, const Launch& launch) {
  Options options{.arrowsAsDigits = settings.arrowsAsDigits.value_or(launch.readsOnlyDigits)};
  if (settings.autofire) {
    options.autofirePeriod = Time(std::chrono::seconds(1)) / settings.autofireRate;
  }
  return options;
}

void KeyAids::handle(InputEvent event, Moment moment) {
  if (event.verb != Verb::press && event.verb != Verb::release) return send_(std::move(event));
  std::optional<Press>& press = presses_[indexOf(event.key)];
  if (event.verb == Verb::release) {
    press.reset();
  } else if (!press) {
    const bool isFire = actionOf(event.key) == GameAction::fire;
    press = {
        .sent = moment.showsCanvas && options_.arrowsAsDigits ? digitFor(event.key) : event.key,
        .repeats = moment.showsCanvas && options_.autofirePeriod && isFire};
    if (press->repeats) {
      autofirePeriod_ = *options_.autofirePeriod;
      nextAutofire_ = moment.now + autofireDelay;
      betweenShots_ = false;
    }
  }
  const auto repeats = [](const std::optional<Press>& held) { return held && held->repeats; };
  if (std::ranges::none_of(presses_, repeats)) nextAutofire_ = never;
  sendChanges();
}

void KeyAids::autofireIfDue(Moment moment) {
  if (moment.now < nextAutofire_) return;
  betweenShots_ = !betweenShots_ || !moment.showsCanvas;
  // It keeps its beat, but does not make up for shots that a long turn has let pass.
  nextAutofire_ = std::max(nextAutofire_ + autofirePeriod_ / 2, moment.now + autofirePeriod_ / 4);
  sendChanges();
}

void KeyAids::followClock(Time now) {
  if (nextAutofire_ != never) nextAutofire_ = now + autofirePeriod_ / 2;
}

void KeyAids::reset() {
  presses_ = {};
  down_.reset();
  nextAutofire_ = never;
}

void KeyAids::sendChanges() {
  KeySet wanted;
  for (const std::optional<Press>& press : presses_) {
    if (press && !(press->repeats && betweenShots_)) wanted.set(indexOf(press->sent));
  }
  sendKeyChanges(std::exchange(down_, wanted), wanted, send_);
}

}  // namespace candybar
