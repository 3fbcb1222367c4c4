// What a map adds to its TiledLayers. A layer may outlive its map, so these need nothing of it.
#pragma once

#include <cstdint>
#include <span>

#include "map/bake.h"
#include "map/blend_mode.h"

namespace candybar::maps {

// Plays animations from now on, on layers that have an animated tile for each.
class ClockAnimator final : public TileAnimator {
public:
  static constexpr ClassInfo info{"ClockAnimator", &TileAnimator::info};

  static Ref<ClockAnimator> create(Heap& heap, std::span<const Animation> animations, Clock clock);

  void update(TiledLayer& layer, std::int64_t& nextChange) override;

private:
  ClockAnimator(Heap& heap, std::span<const Animation> animations, Clock clock);
  void listFields(Fields& fields) override;

  HeapVector<Animation> animations_;
  Clock clock_;
  std::int64_t start_;
};

class BlendDrawer final : public TileDrawer {
public:
  static constexpr ClassInfo info{"BlendDrawer", &TileDrawer::info};

  static Ref<BlendDrawer> create(Heap& heap, BlendMode mode) { return new BlendDrawer(heap, mode); }

  void draw(Graphics& g, const Patch& tile) const override { drawBlended(mode_, g, tile); }

private:
  BlendDrawer(Heap& heap, BlendMode mode) : TileDrawer(heap, info), mode_(mode) {}
  void listFields(Fields& fields) override;

  BlendMode mode_;
};

void listAnimations(Fields& fields, HeapVector<Animation>& animations);

}  // namespace candybar::maps
