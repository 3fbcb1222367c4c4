// javax.microedition.media.control. A control keeps its player alive, and the player has its state.
#pragma once

#include <string_view>

#include "base/object.h"
#include "media/tone_sequence.h"

namespace candybar {

class Player;

class Control : public Object {
public:
  static constexpr ClassInfo info{"Control", &Object::info};

protected:
  // The player is null only until a keyframe is loaded into the control.
  Control(Heap& heap, const ClassInfo& classInfo, Player* player);
  ~Control() override;

  Player& player() const { return *player_; }

private:
  void listFields(Fields& fields) override;
  // Where the player remembers this control for as long as it lives.
  Control*& slot() const;

  Ref<Player> player_;
};

class VolumeControl final : public Control {
public:
  static constexpr ClassInfo info{"VolumeControl", &Control::info};

  // Brings the level within 0 to 100, and returns it.
  int setLevel(int level);
  int getLevel() const;

  void setMute(bool mute);
  bool isMuted() const;

  // To load a keyframe into.
  static Ref<VolumeControl> createBlank(Heap& heap) { return new VolumeControl(heap, nullptr); }

private:
  friend class Player;
  VolumeControl(Heap& heap, Player* player) : Control(heap, info, player) {}
};

class ToneControl final : public Control, public ToneTags {
public:
  static constexpr ClassInfo info{"ToneControl", &Control::info};

  static constexpr int C4 = 60;

  // Throws IllegalStateException once the player is prefetched, and IllegalArgumentException for
  // an invalid sequence. Either changes nothing.
  void setSequence(std::string_view sequence);

  // To load a keyframe into.
  static Ref<ToneControl> createBlank(Heap& heap) { return new ToneControl(heap, nullptr); }

private:
  friend class Player;
  ToneControl(Heap& heap, Player* player) : Control(heap, info, player) {}
};

}  // namespace candybar
