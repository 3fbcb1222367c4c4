#include "media/controls.h"

#include "base/fields.h"
#include "media/player.h"
#include "media/voice.h"

namespace candybar {

Control::Control(Heap& heap, const ClassInfo& classInfo, Player* player)
    : Object(heap, classInfo), player_(player) {
  if (player_) slot() = this;
}

Control::~Control() {
  if (player_) slot() = nullptr;
}

Control*& Control::slot() const {
  return classInfo().isA(VolumeControl::info) ? player_->volumeControl_ : player_->toneControl_;
}

void Control::listFields(Fields& fields) {
  fields.notNull("player", player_);
  if (!fields.isLoading()) return;
  fields.require(slot() == nullptr, "a player has a control twice");
  slot() = this;
}

int VolumeControl::setLevel(int level) {
  player().setVolume({clampVolume(level), isMuted()}, *this);
  return getLevel();
}

int VolumeControl::getLevel() const {
  return player().volume_.level;
}

void VolumeControl::setMute(bool mute) {
  player().setVolume({getLevel(), mute}, *this);
}

bool VolumeControl::isMuted() const {
  return player().volume_.muted;
}

void ToneControl::setSequence(std::string_view sequence) {
  player().setToneSequence(sequence);
}

}  // namespace candybar
