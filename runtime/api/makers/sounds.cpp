#include "makers/sounds.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/fields.h"
#include "media/manager.h"

namespace candybar {

Ref<Player> loadSound(Mixer& mixer, std::string_view bytes) {
  try {
    Ref<Player> player = Manager::createPlayer(mixer, bytes, std::nullopt);
    player->realize();
    return player;
  } catch (const MediaException& error) {
    throw IllegalArgumentException(error.what());
  }
}

void setVolumeLevel(Player& player, int level) {
  player.getControl(VolumeControl::info.name)->as<VolumeControl>()->setLevel(level);
}

void startIfPossible(Player& player) {
  try {
    player.start();
  } catch (const MediaException&) {
    return;
  }
}

void restartIfPossible(Player& player) {
  player.realize();
  player.setMediaTime(0);
  startIfPossible(player);
}

void Buzzer::switchTo(Player& tone) {
  if (tone_ && tone_ != &tone) tone_->deallocate();
  tone_ = &tone;
}

void Buzzer::forget(const Player& tone) {
  if (tone_ == &tone) tone_ = nullptr;
}

void Buzzer::playTone(int hertz, int milliseconds) {
  if (hertz < 0 || milliseconds < 1) return;
  const Ref<Player> tone =
      Player::create(mixer_, SoundSource::tone(mixer_.machine().heap, hertz, milliseconds));
  switchTo(*tone);
  startIfPossible(*tone);
}

Ref<Player> Buzzer::composeMelody(std::span<const int> pairs, int tempo) const {
  return Player::create(mixer_, SoundSource::siemensMelody(mixer_.machine().heap, pairs, tempo));
}

void Buzzer::playMelody(Player* melody) {
  if (melody_) melody_->stop();
  melody_ = melody;
  if (melody_) restartIfPossible(*melody_);
}

void Buzzer::listFields(Fields& fields) {
  fields("tone", tone_);
  fields("melody", melody_);
  fields.unstored(mixer_);
}

Ref<Player> SoundChip::load(int type, std::string_view bytes) const {
  checkRange("type", type, 1, 3);
  return loadSound(mixer_, bytes);
}

void SoundChip::play(Player& clip, int loop, int volume) {
  constexpr int loudest = 5;
  checkRange("loop count", loop, 0, 255);
  checkRange("volume", volume, 0, loudest);
  if (current_) current_->deallocate();
  current_ = &clip;
  paused_ = false;
  setVolumeLevel(clip, std::clamp(volume, 0, loudest) * 100 / loudest);
  clip.setLoopCount(loop == 0 ? -1 : std::max(loop, 1));
  restartIfPossible(clip);
}

void SoundChip::stop(Player& clip) {
  clip.deallocate();
  if (current_ == &clip) current_ = nullptr;
}

void SoundChip::pause(Player& clip) {
  if (clip.getState() != Player::STARTED) return;
  clip.deallocate();
  paused_ = true;
}

void SoundChip::resume(Player& clip) {
  if (current_ == &clip && std::exchange(paused_, false)) startIfPossible(clip);
}

void SoundChip::checkRange(std::string_view name, int value, int least, int most) const {
  if (value >= least && value <= most) return;
  mixer_.machine().refuseUnless(Tolerance::clipArgumentOutOfRange,
                                fmt::format("{} {} is outside {} to {}", name, value, least, most));
}

void SoundChip::listFields(Fields& fields) {
  fields("clip", current_);
  fields("paused", paused_);
  fields.unstored(mixer_);
}

}  // namespace candybar
