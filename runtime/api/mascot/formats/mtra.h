// MTRA, the format of animations.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "base/heap.h"
#include "mascot/arithmetic.h"

namespace candybar::mascot {

struct Animations {
  // A part of one of the lists below.
  struct Run {
    std::uint32_t first = 0;
    std::uint32_t count = 0;

    template <class T>
    std::span<const T> of(const HeapVector<T>& list) const {
      return std::span(list).subspan(first, count);
    }
  };

  struct Key {
    int frame = 0;
    Vector3D value;
  };

  // How one bone moves in one action, from its rest. Each run has keys in order of frame, or none.
  struct Motion {
    AffineTrans fixed = AffineTrans::identity();  // The whole motion, unless it is keyed.
    bool isKeyed = false;
    Run scale;
    Run roll;       // About the z axis. The angle is a key's x.
    Run direction;  // Where the z axis points.
    Run translation;
  };

  struct PatternKey {
    int frame = 0;
    int patterns = 0;  // As Figure::setPattern takes them.
  };

  struct Action {
    int frameCount = 0;
    Run motions;  // One for each bone.
    Run patternKeys;
  };

  explicit Animations(Heap& heap) : actions(heap), motions(heap), keys(heap), patternKeys(heap) {}

  HeapVector<Action> actions;
  HeapVector<Motion> motions;
  HeapVector<Key> keys;
  HeapVector<PatternKey> patternKeys;
};

// Reads versions 2 to 5. Throws RuntimeException.
Animations readMtra(Heap& heap, std::string_view bytes);

}  // namespace candybar::mascot
