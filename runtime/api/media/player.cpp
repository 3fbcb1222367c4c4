#include "media/player.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/fields.h"
#include "media/formats.h"
#include "media/mixer.h"
#include "media/player_events.h"
#include "media/voice.h"

namespace candybar {

Ref<Player> Player::create(Mixer& mixer, SoundSource::Pointer sound) {
  mixer.playerEvents();  // The first player starts their thread.
  return new Player(mixer, std::move(sound));
}

Ref<Player> Player::createBlank(Mixer& mixer) {
  return new Player(mixer, SoundSource::blank(mixer.machine().heap));
}

Player::Player(Mixer& mixer, SoundSource::Pointer sound)
    : Object(mixer.machine().heap, info),
      mixer_(mixer),
      sound_(std::move(sound)),
      passes_(sound_->isEndless() ? Voice::endless : 1),
      passesLeft_(passes_),
      listeners_(heap()) {}

Player::~Player() = default;

void Player::realize() {
  checkOpen();
  state_ = std::max(state_, REALIZED);
}

void Player::prefetch() {
  checkOpen();
  state_ = std::max(state_, PREFETCHED);
}

void Player::start() {
  if (ignoresCalls()) return;
  events().catchUp();
  prefetch();
  if (state_ == STARTED) return;
  events().addStarted(*this);
  state_ = STARTED;
  if (position_ == sound_->duration()) position_ = Time::zero();
  startVoice();
  events().post(*this, PlayerListener::STARTED, position_);
}

void Player::stop() {
  if (ignoresCalls()) return;
  checkOpen();
  events().catchUp();
  if (state_ != STARTED) return;
  leaveStarted();
  events().post(*this, PlayerListener::STOPPED, position_);
}

void Player::deallocate() {
  stop();
  state_ = std::min(state_, REALIZED);
}

void Player::close() {
  if (state_ == CLOSED) return;
  events().catchUp();
  if (state_ == STARTED) leaveStarted();
  state_ = CLOSED;
  sound_.reset();
  events().post(*this, PlayerListener::CLOSED);
}

int Player::getState() {
  mixer_.machine().scheduler.charge(cost::poll);
  events().catchUp();
  return state_;
}

void Player::setLoopCount(int count) {
  checkOpen();
  events().catchUp();
  if (state_ == STARTED) throw IllegalStateException("stop the player to set its loop count");
  if (count < 1 && count != -1) {
    throw IllegalArgumentException(
        fmt::format("loop count {} is neither 1 or more, nor -1 for endless", count));
  }
  passesLeft_ = passes_ = count == -1 || sound_->isEndless() ? Voice::endless : count;
}

std::int64_t Player::getDuration() const {
  checkOpen();
  return sound_->duration().count();
}

std::int64_t Player::getMediaTime() {
  const bool started = getState() == STARTED;
  checkOpen();
  return (started ? voice_->positionAt(now()) : position_).count();
}

std::int64_t Player::setMediaTime(std::int64_t time) {
  checkRealized();
  events().catchUp();
  if (state_ == STARTED) stopVoice();
  position_ = std::clamp(Time(time), Time::zero(), sound_->duration());
  if (state_ == STARTED) startVoice();
  return position_.count();
}

const std::string& Player::getContentType() const {
  checkRealized();
  return sound_->contentType();
}

Ref<Control> Player::getControl(std::string_view type) {
  checkRealized();
  constexpr std::string_view package = "javax.microedition.media.control.";
  if (type.starts_with(package)) type.remove_prefix(package.size());
  if (type == VolumeControl::info.name) {
    return volumeControl_ != nullptr ? volumeControl_ : new VolumeControl(heap(), this);
  }
  if (type == ToneControl::info.name && sound_->contentType() == content_type::toneSequence) {
    return toneControl_ != nullptr ? toneControl_ : new ToneControl(heap(), this);
  }
  return nullptr;
}

std::vector<Ref<Control>> Player::getControls() {
  std::vector<Ref<Control>> controls;
  for (const ClassInfo* type : {&VolumeControl::info, &ToneControl::info}) {
    if (Ref<Control> control = getControl(type->name)) controls.push_back(std::move(control));
  }
  return controls;
}

void Player::addPlayerListener(const Ref<PlayerListener>& listener) {
  checkOpen();
  if (!listener || hasListener(*listener)) return;
  events().catchUp();
  if (voice_) passesPosted_ = voice_->passesDoneAt(now());
  listeners_.push_back(listener);
  events().reschedule();
}

void Player::removePlayerListener(const PlayerListener* listener) {
  checkOpen();
  std::erase(listeners_, listener);
  events().reschedule();
}

bool Player::hasListener(const PlayerListener& listener) const {
  return std::ranges::find(listeners_, &listener, &Ref<PlayerListener>::get) != listeners_.end();
}

float Player::Volume::gain() const {
  return muted ? 0 : gainOf(level);
}

void Player::Volume::listFields(Fields& fields) {
  fields.within("level", level, 0, 100);
  fields("muted", muted);
}

void Player::listFields(Fields& fields) {
  fields.notNull("listeners", listeners_);
  if (fields.onlyFindsEdges()) return;
  fields.within("state", state_, CLOSED, STARTED);
  fields.owned("sound", sound_, [&] { return SoundSource::blank(heap()); });
  fields.require(state_ % UNREALIZED == 0 && (state_ == CLOSED) == !sound_,
                 "a player's state is unknown");
  fields.within("loopCount", passes_, 1, Voice::endless);
  fields.within("loopsLeft", passesLeft_, 1, passes_);
  fields("position", position_);
  fields.require(position_ >= Time::zero() && (!sound_ || position_ <= sound_->duration()),
                 "a player is outside its sound");
  fields("volume", volume_);
  fields.unstored(mixer_, volumeControl_, toneControl_);  // A control adds itself.
  if (state_ != STARTED) return;

  if (fields.isLoading()) voice_ = std::make_shared<Voice>(sound_);
  fields.record("voice", [&] { mixer_.listVoice(fields, voice_); });
  fields.within("loopsReported", passesPosted_, 0, voice_->passes() - 1);
  fields.require(voice_->passes() == passesLeft_, "a player's loop counts disagree");
}

PlayerEvents& Player::events() const {
  return mixer_.playerEvents();
}

Time Player::now() const {
  return mixer_.machine().scheduler.now();
}

// One thread of a game often closes a sound that another still plays, and on a phone the timing hid
// it.
bool Player::ignoresCalls() const {
  return state_ == CLOSED && mixer_.machine().tolerates(Tolerance::callsToClosedPlayer);
}

void Player::checkOpen() const {
  if (state_ == CLOSED) throw IllegalStateException("the player is closed");
}

void Player::checkRealized() const {
  checkOpen();
  if (state_ == UNREALIZED) throw IllegalStateException("call the player's realize() first");
}

void Player::startVoice() {
  voice_ = std::make_shared<Voice>(sound_, now(), position_, passesLeft_, volume_.gain());
  passesPosted_ = 0;
  mixer_.add(voice_);
  events().reschedule();
}

void Player::stopVoice() {
  position_ = voice_->positionAt(now());
  passesLeft_ -= voice_->passesDoneAt(now());
  if (passesLeft_ == 0) passesLeft_ = passes_;
  mixer_.remove(*voice_);
  voice_.reset();
}

void Player::leaveStarted() {
  stopVoice();
  state_ = PREFETCHED;
  events().removeStarted(*this);
}

Time Player::nextEnd() const {
  return listeners_.empty() ? voice_->end() : voice_->endOfPass(passesPosted_ + 1);
}

void Player::passEnd() {
  passesPosted_ = events().isHeard(*this) ? passesPosted_ + 1 : voice_->passesDoneAt(now());
  events().post(*this, PlayerListener::END_OF_MEDIA, sound_->duration());
  if (passesPosted_ == voice_->passes()) {
    leaveStarted();
  } else {
    events().post(*this, PlayerListener::STARTED, Time::zero());
  }
}

void Player::setVolume(Volume volume, VolumeControl& control) {
  if (std::exchange(volume_, volume) == volume || state_ == CLOSED) return;
  events().catchUp();
  if (voice_) mixer_.setGain(*voice_, volume.gain());
  events().post(*this, PlayerListener::VOLUME_CHANGED, std::nullopt, &control);
}

void Player::setToneSequence(std::string_view sequence) {
  checkOpen();
  if (state_ >= PREFETCHED) {
    throw IllegalStateException("call the player's deallocate() before setting a sequence");
  }
  sound_ = SoundSource::toneSequence(heap(), sequence);
  position_ = Time::zero();
  passesLeft_ = passes_;
}

}  // namespace candybar
