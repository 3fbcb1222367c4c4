#include "m3g/loader/inherited_data.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/exceptions.h"
#include "m3g/animation/animation_track.h"

namespace candybar::m3g {

InheritedData::InheritedData(ObjectReader& in, const ClassInfo& classInfo) {
  readObject3D(in);
  if (classInfo.isA(Transformable::info)) readTransformable(in);
  if (classInfo.isA(Node::info)) readNode(in);
}

void InheritedData::readObject3D(ObjectReader& in) {
  userId_ = in.int32();
  const std::uint64_t trackCount = in.count(ObjectReader::indexSize);
  // Adding a track looks through the earlier ones.
  in.budget().spend(trackCount * trackCount);
  tracks_.resize(trackCount);
  for (AnimationTrack*& track : tracks_) track = &in.required<AnimationTrack>();
  readUserParameters(in);
}

void InheritedData::readUserParameters(ObjectReader& in) {
  constexpr std::size_t leastSize = 8;
  std::vector<int> ids(in.count(leastSize));
  if (ids.empty()) return;
  parameters_ = UserParameters::create(in.heap());
  for (int& id : ids) {
    id = in.int32();
    parameters_->add(id, in.byteArray());
  }
  std::ranges::sort(ids);
  if (const auto twice = std::ranges::adjacent_find(ids); twice != ids.end()) {
    throw IOException(fmt::format("it has the user parameter {} twice", *twice));
  }
}

void InheritedData::readTransformable(ObjectReader& in) {
  if (in.boolean()) components_ = {in.floats<3>(), in.floats<3>(), in.floats<4>()};
  if (in.boolean()) transform_ = in.matrix();
}

void InheritedData::readNode(ObjectReader& in) {
  isRendered_ = in.boolean();
  isPicked_ = in.boolean();
  alphaFactor_ = in.fraction();
  scope_ = in.int32();
  if (!in.boolean()) return;
  constexpr auto use = ObjectTable::Use::alignment;
  alignment_ = {in.byte(), in.byte(), in.nullable<Node>(use), in.nullable<Node>(use)};
}

void InheritedData::applyTo(Object3D& object) const {
  object.setUserID(userId_);
  object.setUserObject(parameters_.get());
  for (AnimationTrack* track : tracks_) object.addAnimationTrack(track);
  if (auto* transformable = object.as<Transformable>()) applyToTransformable(*transformable);
  if (auto* node = object.as<Node>()) applyToNode(*node);
}

void InheritedData::applyToTransformable(Transformable& transformable) const {
  if (components_) {
    const auto& [translation, scale, turn] = *components_;
    transformable.setTranslation(translation[0], translation[1], translation[2]);
    transformable.setScale(scale[0], scale[1], scale[2]);
    transformable.setOrientation(turn[0], turn[1], turn[2], turn[3]);
  }
  if (transform_) transformable.setTransform(&*transform_);
}

void InheritedData::applyToNode(Node& node) const {
  node.setRenderingEnable(isRendered_);
  node.setPickingEnable(isPicked_);
  node.setAlphaFactor(alphaFactor_);
  node.setScope(scope_);
  if (alignment_) {
    node.setAlignment(alignment_->zReference, alignment_->zTarget, alignment_->yReference,
                      alignment_->yTarget);
  }
}

}  // namespace candybar::m3g
