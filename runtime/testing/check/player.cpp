#include "testing/check/player.h"

#include "phone/input_script.h"
#include "testing/census.h"

namespace candybar {

void ScriptPlayer::send(const InputEvent& event) {
  sent_.push_back(event);
  phone_.send(event);
}

void ScriptPlayer::runUntil(Time end) {
  constexpr Time listeningInterval = Milliseconds(10);
  while (!over() && phone_.now() < end) {
    const Time next = std::min(end, phone_.now() + listeningInterval);
    if (phone_.runUntil(next) == Phone::Stop::idle) phone_.waitUntil(next);
    symptoms_.listenForSound();
  }
}

void ScriptPlayer::make(Verb transition) {
  if (over()) return;
  send({nextMillisecond(), transition});
  runUntil(sent_.back().time);
  settle(phone_);
}

bool ScriptPlayer::drawsWhenProbed() {
  // Whatever may end a pause screen. The right soft key comes last, since it often exits.
  constexpr Key keys[] = {Key::fire, Key::num5,  Key::down, Key::up,    Key::left, Key::right,
                          Key::star, Key::pound, Key::num0, Key::soft1, Key::fire, Key::soft2};
  constexpr Time patience = Milliseconds(300);
  symptoms_.watchDrawing();
  for (const Key key : keys) {
    if (over()) break;
    const Time start = nextMillisecond();
    send({start + tapLength, Verb::press, key});
    send({start + 2 * tapLength, Verb::release, key});
    runUntil(start + 2 * tapLength + Milliseconds(1));
    if (!symptoms_.hasDrawn()) runUntil(start + patience);
    if (symptoms_.hasDrawn()) break;
  }
  return symptoms_.hasDrawn();
}

Time ScriptPlayer::nextMillisecond() const {
  return std::chrono::floor<Milliseconds>(phone_.now()) + Milliseconds(1);
}

}  // namespace candybar
