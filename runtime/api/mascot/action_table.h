#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "base/heap.h"
#include "base/object.h"
#include "mascot/formats/mtra.h"

namespace candybar::mascot {

// The animations of a Figure. A frame is a fixed-point number, with 65536 to one frame of the file.
class ActionTable final : public Object {
public:
  static constexpr ClassInfo info{"micro3d.ActionTable", &Object::info};

  // Throws RuntimeException unless it is an MTRA file.
  static Ref<ActionTable> create(Heap& heap, std::string_view file);

  // As one is after `dispose`: it has no actions.
  static Ref<ActionTable> createBlank(Heap& heap);

  void dispose();

  int getNumActions() const { return static_cast<int>(animations_.actions.size()); }

  const Animations& animations() const { return animations_; }

  // Each of the rest throws IllegalArgumentException if there is no such action.

  int getNumFrames(int action) const;

  // How each bone has moved from its rest. Those that the action does not know stay there.
  void sampleMotions(int action, int frame, std::span<AffineTrans> motions) const;

  // Nothing, if the action has not chosen any by then.
  std::optional<int> patternsAt(int action, int frame) const;

private:
  explicit ActionTable(Heap& heap) : Object(heap, info), file_(heap), animations_(heap) {}
  void listFields(Fields& fields) override;

  void load(std::string_view file);
  const Animations::Action& actionAt(int index) const;
  AffineTrans sample(const Animations::Motion& motion, int frame) const;

  HeapVector<char> file_;  // Keyframes store this, and read it again.
  Animations animations_;
};

}  // namespace candybar::mascot
