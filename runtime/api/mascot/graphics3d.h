#pragma once

#include <cstdint>
#include <span>

#include "base/object.h"
#include "graphics/graphics.h"
#include "mascot/drawing/draw_queue.h"
#include "mascot/environment.h"
#include "mascot/figure.h"
#include "mascot/primitives.h"
#include "system/journal.h"

namespace candybar::mascot {

// What the commands of a list can select. An element may be null.
struct CommandListChoices {
  std::span<Texture* const> textures;
  std::span<const AffineTrans* const> transforms;
};

// Gathers figures and primitives, and draws them on a Graphics at the next flush. Their shapes are
// worked out at once, so a MIDlet can draw one Figure in many places and postures.
class Graphics3D final : public Object {
public:
  static constexpr ClassInfo info{"micro3d.Graphics3D", &Object::info};

  static Ref<Graphics3D> create(Heap& heap, const Journal& journal);

  // Drawing keeps to the clip that the Graphics has now, and ignores its translation. Throws
  // IllegalStateException if one is bound already.
  void bind(Graphics& graphics);

  // The same, in place of any other. The makers' names for the API have no `bind`.
  void rebind(Graphics& graphics);

  // Throws IllegalArgumentException unless it is the bound one.
  void release(const Graphics& graphics);

  // Forgets its texture, and what waits for a flush.
  void dispose();

  // These throw IllegalStateException unless a Graphics is bound, IllegalArgumentException for
  // numbers that make no sense, and RuntimeException beyond the limits of base/limits.h.

  void renderFigure(const Figure& figure, const Environment& environment);
  void drawFigure(const Figure& figure, const Environment& environment);
  void renderPrimitives(Texture* texture, const Environment& environment,
                        const Primitives& primitives);
  void drawCommandList(const CommandListChoices& choices, const Environment& environment,
                       std::span<const int> commands);
  void flush();

private:
  class CommandRunner;

  Graphics3D(Heap& heap, const Journal& journal)
      : Object(heap, info), journal_(journal), queue_(heap) {}
  void listFields(Fields& fields) override;

  Graphics& target() const;
  Texture* textureOrLast(Texture* texture);
  std::uint64_t workLimitFromNow() const;
  void checkWork(std::uint64_t workLimit) const;
  void flushWithin(std::uint64_t workLimit);

  // For the next flushes. It cannot reach beyond the clip at the time of `bind`.
  void setClip(Rect area);

  const Journal& journal_;
  Ref<Graphics> target_;
  Rect boundClip_;  // Both are in the coordinates of the target's image.
  Rect clip_;
  Ref<Texture> lastTexture_;
  DrawQueue queue_;
};

}  // namespace candybar::mascot
