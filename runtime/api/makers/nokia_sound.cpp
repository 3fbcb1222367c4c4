#include "makers/nokia_sound.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/fields.h"
#include "base/limits.h"
#include "media/player_events.h"

namespace candybar::nokia {
namespace {

// MIDP's players have no such event. It goes through their queue to keep its place among theirs.
constexpr std::string_view loadedEvent = "loaded";

void checkSoundFormat(int format) {
  if (format == Sound::FORMAT_TONE || format == Sound::FORMAT_WAV) return;
  throw IllegalArgumentException(fmt::format("{} is no sound format", format));
}

}  // namespace

void SoundListener::playerUpdate(Player& player, std::string_view event,
                                 const PlayerEventData& /*data*/) {
  if (event == STARTED) {
    report(SoundState::playing);
  } else if (event == STOPPED || event == loadedEvent ||
             (event == END_OF_MEDIA && !isEndless_ && player.getState() == Player::PREFETCHED)) {
    report(SoundState::stopped);
  } else if (event == CLOSED) {
    if (reported_ == SoundState::playing) report(SoundState::stopped);
    report(SoundState::uninitialized);
  }
}

void SoundListener::listFields(Fields& fields) {
  fields.within("reportedState", reported_, SoundState::playing, SoundState::uninitialized);
  fields("isEndless", isEndless_);
}

void SoundListener::report(SoundState state) {
  if (std::exchange(reported_, state) != state) soundStateChanged(state);
}

Ref<Sound> Sound::create(Buzzer& buzzer) {
  return new Sound(buzzer);
}

Sound::Sound(Buzzer& buzzer) : Object(buzzer.mixer().machine().heap, info), buzzer_(buzzer) {}

int Sound::getConcurrentSoundCount(int format) {
  checkSoundFormat(format);
  return format == FORMAT_TONE ? 1 : static_cast<int>(limits::soundsAtOnce);
}

void Sound::initTone(int hertz, std::int64_t milliseconds) {
  release();
  if (hertz < 0) throw IllegalArgumentException("the frequency is negative");
  if (milliseconds <= 0) throw IllegalArgumentException("the duration is not positive");
  load(Player::create(buzzer_.mixer(), SoundSource::tone(heap(), hertz, milliseconds)), true);
}

void Sound::initFile(std::string_view bytes, int format) {
  release();
  checkSoundFormat(format);
  load(loadSound(buzzer_.mixer(), bytes), format == FORMAT_TONE);
}

void Sound::play(int loop) {
  if (loop < 0) throw IllegalArgumentException("the loop count is negative");
  if (!player_) return;
  if (isTone_) buzzer_.switchTo(*player_);
  player_->deallocate();
  isEndless_ = loop == 0;
  if (listener_) listener_->isEndless_ = isEndless_;
  player_->setLoopCount(isEndless_ ? -1 : loop);
  wasPlayed_ = true;
  restartIfPossible(*player_);
}

void Sound::stop() {
  if (player_) player_->deallocate();
}

void Sound::resume() {
  // getState may let another thread run, and release this sound.
  if (!wasPlayed_ || getState() != SoundState::stopped || !player_) return;
  if (!isTone_) return startIfPossible(*player_);
  buzzer_.switchTo(*player_);
  restartIfPossible(*player_);
}

void Sound::release() {
  wasPlayed_ = false;
  if (!player_) return;
  buzzer_.forget(*player_);
  std::exchange(player_, nullptr)->close();
}

SoundState Sound::getState() const {
  const Ref<Player> player = player_;  // Another thread may replace it during the call.
  if (!player) return SoundState::uninitialized;
  return player->getState() == Player::STARTED ? SoundState::playing : SoundState::stopped;
}

void Sound::setGain(int gain) {
  gain_ = std::clamp(gain, 0, fullGain);
  if (player_) setVolumeLevel(*player_, (gain_ * 100 + fullGain - 1) / fullGain);
}

void Sound::setSoundListener(Ref<SoundListener> listener) {
  if (listener == listener_) return;
  if (listener) {
    listener->reported_ = getState();
    listener->isEndless_ = isEndless_;
  }
  if (player_) {
    player_->removePlayerListener(listener_.get());
    player_->addPlayerListener(listener);
  }
  listener_ = std::move(listener);
}

void Sound::listFields(Fields& fields) {
  fields("player", player_);
  fields("listener", listener_);
  fields.within("gain", gain_, 0, fullGain);
  fields("isTone", isTone_);
  fields("isEndless", isEndless_);
  fields("wasPlayed", wasPlayed_);
  fields.unstored(buzzer_);
}

void Sound::load(Ref<Player> player, bool isTone) {
  player->realize();
  player_ = std::move(player);
  isTone_ = isTone;
  setGain(gain_);
  player_->addPlayerListener(listener_);
  buzzer_.mixer().playerEvents().post(*player_, loadedEvent);
}

}  // namespace candybar::nokia
