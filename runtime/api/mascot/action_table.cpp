#include "mascot/action_table.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdint>

#include "base/exceptions.h"
#include "mascot/costs.h"
#include "mascot/formats/stored_file.h"

namespace candybar::mascot {
namespace {

constexpr int frameShift = 16;

// The first of the keys that lies after the frame.
template <class Key>
auto keyAfter(std::span<const Key> keys, int frame) {
  return std::ranges::upper_bound(keys, frame >> frameShift, {}, &Key::frame);
}

Vector3D interpolate(std::span<const Animations::Key> keys, int frame, const Vector3D& ifNone) {
  if (keys.empty()) return ifNone;
  const auto next = keyAfter(keys, frame);
  if (next == keys.begin()) return keys.front().value;
  if (next == keys.end()) return keys.back().value;
  const Animations::Key& previous = next[-1];
  const std::int64_t progress =
      (frame - (previous.frame << frameShift)) / (next->frame - previous.frame);
  const auto between = [&](int from, int to) {
    return from + static_cast<int>((to - from) * progress >> frameShift);
  };
  return {between(previous.value.x, next->value.x), between(previous.value.y, next->value.y),
          between(previous.value.z, next->value.z)};
}

// The shortest turn that makes the z axis point in a direction.
AffineTrans turnTowards(const Vector3D& direction) {
  const Vector3D to = unit(direction);
  const std::int64_t sideways = to.x * to.x + to.y * to.y;
  if (sideways == 0) return {{{{one, 0, 0, 0}, {0, to.z, 0, 0}, {0, 0, to.z, 0}}}};
  const auto share = [&](std::int64_t a, std::int64_t b) {
    return static_cast<int>(a * b * (one - to.z) / sideways);
  };
  return {{{{to.z + share(to.y, to.y), -share(to.x, to.y), to.x, 0},
            {-share(to.x, to.y), to.z + share(to.x, to.x), to.y, 0},
            {-to.x, -to.y, to.z, 0}}}};
}

AffineTrans scaling(const Vector3D& factors) {
  return {{{{factors.x, 0, 0, 0}, {0, factors.y, 0, 0}, {0, 0, factors.z, 0}}}};
}

}  // namespace

Ref<ActionTable> ActionTable::createBlank(Heap& heap) {
  return new ActionTable(heap);
}

Ref<ActionTable> ActionTable::create(Heap& heap, std::string_view file) {
  const Ref<ActionTable> table = createBlank(heap);
  heap.noteWork(file.size() * work::perFileByte);
  table->load(file);
  return table;
}

void ActionTable::load(std::string_view file) {
  animations_ = readMtra(heap(), file);
  file_.assign(file.begin(), file.end());
}

void ActionTable::dispose() {
  animations_ = Animations(heap());
  file_ = HeapVector<char>(heap());
}

const Animations::Action& ActionTable::actionAt(int index) const {
  if (index < 0 || index >= getNumActions()) {
    throw IllegalArgumentException(
        fmt::format("there is no action {}: the table has {}", index, getNumActions()));
  }
  return animations_.actions[index];
}

int ActionTable::getNumFrames(int action) const {
  return actionAt(action).frameCount << frameShift;
}

AffineTrans ActionTable::sample(const Animations::Motion& motion, int frame) const {
  if (!motion.isKeyed) return motion.fixed;
  const auto valueOf = [&](Animations::Run track, const Vector3D& ifNone) {
    return interpolate(track.of(animations_.keys), frame, ifNone);
  };
  AffineTrans roll;
  roll.setRotationZ(valueOf(motion.roll, {}).x);
  AffineTrans moved = turnTowards(valueOf(motion.direction, {0, 0, one})) * roll *
                      scaling(valueOf(motion.scale, {one, one, one}));
  moved.setTranslation(valueOf(motion.translation, {}));
  return moved;
}

void ActionTable::sampleMotions(int action, int frame, std::span<AffineTrans> motions) const {
  const auto known = actionAt(action).motions.of(animations_.motions);
  for (std::size_t bone = 0; bone < motions.size(); ++bone) {
    motions[bone] =
        bone < known.size() ? sample(known[bone], std::max(frame, 0)) : AffineTrans::identity();
  }
}

std::optional<int> ActionTable::patternsAt(int action, int frame) const {
  const auto keys = actionAt(action).patternKeys.of(animations_.patternKeys);
  const auto next = keyAfter(keys, std::max(frame, 0));
  return next == keys.begin() ? std::nullopt : std::optional(next[-1].patterns);
}

void ActionTable::listFields(Fields& fields) {
  listFile(fields, file_, [this](std::string_view file) { load(file); });
  fields.unstored(animations_);
}

}  // namespace candybar::mascot
