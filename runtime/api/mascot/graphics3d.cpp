#include "mascot/graphics3d.h"

#include <fmt/core.h>

#include "base/exceptions.h"
#include "base/fields.h"
#include "base/limits.h"
#include "mascot/costs.h"
#include "mascot/drawing/shape_sources.h"

namespace candybar::mascot {

Ref<Graphics3D> Graphics3D::create(Heap& heap, const Journal& journal) {
  return new Graphics3D(heap, journal);
}

void Graphics3D::bind(Graphics& graphics) {
  if (target_) throw IllegalStateException("a Graphics is bound already");
  rebind(graphics);
}

void Graphics3D::rebind(Graphics& graphics) {
  target_ = &graphics;
  clip_ = boundClip_ = graphics.sceneView().clip;
}

void Graphics3D::release(const Graphics& graphics) {
  if (target_ != &graphics) throw IllegalArgumentException("this Graphics is not the bound one");
  target_ = nullptr;
}

void Graphics3D::dispose() {
  lastTexture_ = nullptr;
  queue_.clear();
}

// The engine keeps a texture until it is given another. HI's own tutorial relies on that for a
// backdrop that has none.
Texture* Graphics3D::textureOrLast(Texture* texture) {
  if (texture != nullptr) lastTexture_ = texture;
  return lastTexture_.get();
}

Graphics& Graphics3D::target() const {
  if (!target_) throw IllegalStateException("no Graphics is bound");
  return *target_;
}

void Graphics3D::setClip(Rect area) {
  clip_ = boundClip_.intersection(area.translated(target().areaInTarget().origin()));
}

void Graphics3D::renderFigure(const Figure& figure, const Environment& environment) {
  const Size size = target().areaInTarget().size();
  journal_.tell(&Observer::rendered, Rendering{&figure});
  const Model& model = figure.model();
  heap().noteWork(work::perCall + model.bones.size() * work::perBone +
                  model.vertices.size() * work::perVertex +
                  model.polygons.size() * work::perPolygon);
  if (const auto projection = environment.layout.projectionOnto(size)) {
    GeometryStage stage(queue_, environment, *projection, size);
    addFigure(stage, figure, textureOrLast(figure.textureFor(0)));
  }
}

void Graphics3D::drawFigure(const Figure& figure, const Environment& environment) {
  renderFigure(figure, environment);
  flush();
}

void Graphics3D::renderPrimitives(Texture* texture, const Environment& environment,
                                  const Primitives& primitives) {
  if (primitives.count < 1 || primitives.count > Primitives::mostAtOnce) {
    throw IllegalArgumentException(
        fmt::format("{} primitives are not 1 to {}", primitives.count, Primitives::mostAtOnce));
  }
  const Size size = target().areaInTarget().size();
  journal_.tell(&Observer::rendered, Rendering{.appearance = texture});
  heap().noteWork(work::perCall + primitives.count * (work::perPolygon + 4 * work::perVertex));
  if (const auto projection = environment.layout.projectionOnto(size)) {
    GeometryStage stage(queue_, environment, *projection, size);
    addPrimitives(stage, primitives, textureOrLast(texture));
  }
}

std::uint64_t Graphics3D::workLimitFromNow() const {
  return heap().work() + limits::mascotCallWork;
}

void Graphics3D::checkWork(std::uint64_t workLimit) const {
  if (heap().work() >= workLimit) throw RuntimeException("it is too much to draw in one call");
}

void Graphics3D::flush() {
  flushWithin(workLimitFromNow());
}

void Graphics3D::flushWithin(std::uint64_t workLimit) {
  Graphics& graphics = target();
  if (!queue_.empty()) {
    heap().noteWork(work::perFlush);
    const Rect area = graphics.areaInTarget();
    const Rect drawn =
        queue_.boundsWithin(area.size()).translated(area.origin()).intersection(clip_);
    graphics.noteScene(drawn, {});
    queue_.draw(graphics.sceneTarget(drawn), area.origin(), workLimit);
  }
  queue_.clear();
  checkWork(workLimit);
}

void Graphics3D::listFields(Fields& fields) {
  fields("target", target_);
  fields("boundClip", boundClip_);
  fields("clip", clip_);
  fields("lastTexture", lastTexture_);
  fields("queue", queue_);
  fields.unstored(journal_);
}

}  // namespace candybar::mascot
