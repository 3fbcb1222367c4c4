#include "map/layer_effects.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "base/fields.h"

namespace candybar::maps {
namespace {

// Longer than any run or animation, and far enough from overflow that a few can be added.
constexpr std::int64_t mostMilliseconds = std::int64_t{1} << 60;

}  // namespace

Ref<ClockAnimator> ClockAnimator::create(Heap& heap, std::span<const Animation> animations,
                                         Clock clock) {
  return new ClockAnimator(heap, animations, std::move(clock));
}

ClockAnimator::ClockAnimator(Heap& heap, std::span<const Animation> animations, Clock clock)
    : TileAnimator(heap, info),
      animations_(animations.begin(), animations.end(), heap),
      clock_(std::move(clock)),
      start_(clock_()) {}

void ClockAnimator::update(TiledLayer& layer, std::int64_t& nextChange) {
  const std::int64_t now = clock_() - start_;
  if (now < nextChange) return;
  nextChange = std::numeric_limits<std::int64_t>::max();
  for (const Animation& animation : animations_) {
    const std::int64_t phase = now % animation.steps.back().end;
    const auto step = std::ranges::upper_bound(animation.steps, phase, {}, &Animation::Step::end);
    layer.setAnimatedTile(-animation.number, step->tile);
    nextChange = std::min(nextChange, now - phase + step->end);
  }
}

void ClockAnimator::listFields(Fields& fields) {
  if (fields.onlyFindsEdges()) return;
  listAnimations(fields, animations_);
  fields.within("start", start_, 0, mostMilliseconds);
  fields.unstored(clock_);
}

void BlendDrawer::listFields(Fields& fields) {
  fields.oneOf("mode", mode_, blendModeNames);
}

void listAnimations(Fields& fields, HeapVector<Animation>& animations) {
  using Step = Animation::Step;
  const auto listStep = [&](Step& step) {
    fields.beginRecord();
    fields("tile", step.tile);
    fields.within("end", step.end, 0, mostMilliseconds);
    fields.end();
  };
  const auto blank = [&] { return Animation{0, HeapVector<Step>(fields.heap())}; };
  fields.each("animations", animations, blank, [&](Animation& animation) {
    fields.beginRecord();
    fields.within("number", animation.number, 1, std::numeric_limits<int>::max());
    fields.each("steps", animation.steps, [] { return Step(); }, listStep);
    fields.require(!animation.steps.empty() && animation.steps.back().end > 0 &&
                       std::ranges::is_sorted(animation.steps, {}, &Step::end),
                   "an animation's steps are out of order");
    fields.end();
  });
}

}  // namespace candybar::maps
