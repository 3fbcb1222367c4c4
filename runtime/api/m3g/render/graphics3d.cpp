#include "m3g/render/graphics3d.h"

#include <fmt/core.h>

#include <utility>
#include <vector>

#include "base/exceptions.h"
#include "base/fields.h"
#include "base/limits.h"
#include "m3g/appearance/appearance.h"
#include "m3g/appearance/background.h"
#include "m3g/checks.h"
#include "m3g/geometry/index_buffer.h"
#include "m3g/matrices.h"
#include "m3g/nodes/camera.h"
#include "m3g/nodes/world.h"
#include "m3g/render/mesh_checks.h"
#include "m3g/render/render_target.h"
#include "m3g/render/renderer.h"
#include "system/machine.h"

namespace candybar::m3g {
namespace {

constexpr int allHints =
    Graphics3D::ANTIALIAS | Graphics3D::DITHER | Graphics3D::TRUE_COLOR | Graphics3D::OVERWRITE;

constexpr Graphics3D::Property contextProperties[] = {
    {"supportAntialiasing", false},
    {"supportTrueColor", false},
    {"supportDithering", false},
    {"supportMipmapping", true},
    {"supportPerspectiveCorrection", true},
    {"supportLocalCameraLighting", true},
    {"maxLights", limits::lightsPerMesh},
    {"maxViewportWidth", limits::viewportSide},
    {"maxViewportHeight", limits::viewportSide},
    {"maxViewportDimension", limits::viewportSide},
    {"maxTextureDimension", limits::textureSide},
    {"maxSpriteCropDimension", limits::spriteCropSide},
    {"maxTransformsPerVertex", limits::bonesPerVertex},
    {"numTextureUnits", limits::textureUnits},
};

constexpr char backgroundOfOtherFormat[] =
    "the background's image and the target must both be RGB, as a Graphics is, or both RGBA";

Transform orIdentity(const Transform* transform) {
  return transform != nullptr ? *transform : Transform();
}

bool clearsColor(const Background* background) {
  return background == nullptr || background->isColorClearEnabled();
}

}  // namespace

Graphics3D::Graphics3D(Machine& machine, std::function<bool()> isHalting)
    : Object(machine.heap, info),
      machine_(machine),
      target_(std::make_unique<RenderTarget>(machine.heap)),
      renderer_(std::make_unique<Renderer>(machine.heap, std::move(isHalting))),
      lights_(machine.heap) {}

Graphics3D::~Graphics3D() = default;

Ref<Graphics3D> Graphics3D::create(Machine& machine, std::function<bool()> isHalting) {
  return new Graphics3D(machine, std::move(isHalting));
}

std::span<const Graphics3D::Property> Graphics3D::getProperties() {
  return contextProperties;
}

void Graphics3D::listFields(Fields& fields) {
  fields("target", *target_);
  fields.within("hints", hints_, 0, allHints);
  fields("viewport", viewport_);
  fields.bits("nearDepth", nearDepth_);
  fields.bits("farDepth", farDepth_);
  fields("camera", camera_);
  fields.bits("cameraToWorld", cameraToWorld_);
  fields.bits("worldToCamera", worldToCamera_);
  fields("lights", lights_);
  fields.unstored(machine_, renderer_);
  fields.require(
      Rect{0, 0, limits::viewportSide, limits::viewportSide}.contains(Rect::of(viewport_.size())),
      "a viewport has the wrong size");
}

void PlacedLight::listFields(Fields& fields) {
  fields("light", light);
  fields.bits("toWorld", toWorld);
}

void Graphics3D::bindTargetWithHints(Object& target, bool depthBuffer, int hints) {
  if (getTarget() != nullptr) {
    throw IllegalStateException("a target is bound already: call releaseTarget first");
  }
  if ((hints & ~allHints) != 0) {
    throw IllegalArgumentException(fmt::format(
        "hints {} has bits other than ANTIALIAS, DITHER, TRUE_COLOR and OVERWRITE", hints));
  }
  target_->bind(target, depthBuffer);
  hints_ = hints;
  viewport_ = target_->clip();
}

void Graphics3D::releaseTarget() {
  target_->release();
}

Object* Graphics3D::getTarget() const {
  return target_->object();
}

bool Graphics3D::isDepthBufferEnabled() const {
  return target_->hasDepth();
}

void Graphics3D::setViewport(Rect viewport) {
  checkRange("the viewport's width", viewport.width, 1, limits::viewportSide);
  checkRange("the viewport's height", viewport.height, 1, limits::viewportSide);
  viewport_ = viewport;
}

void Graphics3D::setDepthRange(float near, float far) {
  checkRange("the near depth", near, 0, 1);
  checkRange("the far depth", far, 0, 1);
  nearDepth_ = near;
  farDepth_ = far;
}

void Graphics3D::setCamera(Camera* camera, const Transform* transform) {
  worldToCamera_ = Transform(inverseOf(orIdentity(transform).matrix()));
  cameraToWorld_ = orIdentity(transform);
  camera_ = camera;
}

Camera* Graphics3D::getCamera(Transform* transform) const {
  if (transform != nullptr) *transform = cameraToWorld_;
  return camera_.get();
}

int Graphics3D::addLight(Light& light, const Transform* transform) {
  lights_.push_back({&light, orIdentity(transform)});
  return getLightCount() - 1;
}

void Graphics3D::setLight(int index, Light* light, const Transform* transform) {
  checkIndex("light", index, lights_.size());
  lights_[index] = {light, orIdentity(transform)};
}

Light* Graphics3D::getLight(int index, Transform* transform) const {
  checkIndex("light", index, lights_.size());
  if (transform != nullptr) *transform = lights_[index].toWorld;
  return lights_[index].light.get();
}

int Graphics3D::getLightCount() const {
  return static_cast<int>(lights_.size());
}

void Graphics3D::resetLights() {
  lights_.clear();
}

void Graphics3D::clear(const Background* background) {
  if (!checkTarget()) return;
  if (!suitsTarget(background)) throw IllegalArgumentException(backgroundOfOtherFormat);
  beginDrawing(clearsColor(background));
  renderer_->clear(background);
}

void Graphics3D::renderWorld(World& world) {
  if (!checkTarget()) return;
  Camera* camera = world.getActiveCamera();
  if (camera == nullptr) {
    throw IllegalStateException("the World has no active camera: call setActiveCamera first");
  }
  if (!camera->isWithin(world)) {
    throw IllegalStateException("the active camera is not in the World: add it with addChild");
  }
  const Background* background = world.getBackground();
  if (!suitsTarget(background)) throw IllegalStateException(backgroundOfOtherFormat);
  const Transform cameraToWorld(*camera->transformTo(world));
  setCamera(camera, &cameraToWorld);

  machine_.journal.tell(&Observer::rendered, Rendering{&world});
  beginDrawing(clearsColor(background));
  renderer_->clear(background);
  std::vector<PlacedLight> lights;
  renderer_->enqueue(world, glm::mat4(1), camera->getScope(), &lights);
  look(lights);
  renderer_->drawQueue();
  // This can run the collector, so it waits until the queue is done with.
  lights_.assign(lights.begin(), lights.end());
}

void Graphics3D::renderNode(Node& node, const Transform* transform) {
  if (node.kind() == Node::Kind::camera || node.kind() == Node::Kind::light) {
    throw IllegalArgumentException("only a Sprite3D, a Mesh or a Group can be rendered");
  }
  if (!checkTarget()) return;
  checkCamera();
  machine_.journal.tell(&Observer::rendered, Rendering{&node});
  beginDrawing(false);
  renderer_->enqueue(node, orIdentity(transform).matrix(), camera_->getScope(), nullptr);
  look(lights_);
  renderer_->drawQueue();
}

void Graphics3D::renderSubmeshInScope(const VertexBuffer& vertices, const IndexBuffer& triangles,
                                      const Appearance& appearance, const Transform* transform,
                                      int scope) {
  if (!checkTarget()) return;
  checkCamera();
  checkSubmesh(vertices, triangles);
  if ((scope & camera_->getScope()) == 0) return;
  machine_.journal.tell(&Observer::rendered, Rendering{&vertices, &triangles, &appearance});
  beginDrawing(false);
  look(lights_);
  renderer_->drawSubmesh(vertices, triangles, appearance, orIdentity(transform).matrix(), scope);
}

// Returns whether there is one.
bool Graphics3D::checkTarget() const {
  if (getTarget() != nullptr) return true;
  if (machine_.tolerates(Tolerance::renderWithoutTarget)) return false;
  throw IllegalStateException("no target is bound: call bindTarget first");
}

void Graphics3D::checkCamera() const {
  if (!camera_) throw IllegalStateException("there is no camera: call setCamera first");
}

bool Graphics3D::suitsTarget(const Background* background) const {
  const Image2D* image = background != nullptr ? background->getImage() : nullptr;
  return image == nullptr || image->getFormat() == target_->format();
}

void Graphics3D::beginDrawing(bool coversViewport) {
  raster::Target target = target_->prepare(viewport_, coversViewport);
  target.nearDepth = nearDepth_;
  target.farDepth = farDepth_;
  renderer_->begin(target, target_->image());
}

void Graphics3D::look(std::span<const PlacedLight> lights) {
  renderer_->setView({worldToCamera_.matrix(), camera_->projection(), lights});
}

}  // namespace candybar::m3g
