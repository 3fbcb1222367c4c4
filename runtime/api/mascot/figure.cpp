#include "mascot/figure.h"

#include <fmt/core.h>

#include <array>

#include "base/exceptions.h"
#include "mascot/costs.h"
#include "mascot/formats/stored_file.h"

namespace candybar::mascot {

Ref<Figure> Figure::createBlank(Heap& heap) {
  return new Figure(heap);
}

Ref<Figure> Figure::create(Heap& heap, std::string_view file) {
  const Ref<Figure> figure = createBlank(heap);
  heap.noteWork(file.size() * work::perFileByte);
  figure->load(file);
  // A few bytes can stand for many polygons.
  heap.noteWork(figure->model_.polygons.size() * work::perPolygon);
  figure->posture_.assign(figure->model_.bones.size(), AffineTrans::identity());
  figure->joinBones();
  return figure;
}

void Figure::load(std::string_view file) {
  model_ = readMbac(heap(), file);
  file_.assign(file.begin(), file.end());
}

void Figure::dispose() {
  file_ = HeapVector<char>(heap());
  model_ = Model(heap());
  posture_ = HeapVector<AffineTrans>(heap());
  textures_.clear();
  selected_ = none;
}

// Turns each bone's motion from its rest into its place in the model.
void Figure::joinBones() {
  heap().noteWork(posture_.size() * work::perBone);
  for (std::size_t i = 0; i < posture_.size(); ++i) {
    const Model::Bone& bone = model_.bones[i];
    posture_[i] = bone.rest * posture_[i];
    if (bone.parent != Model::Bone::noParent) posture_[i] = posture_[bone.parent] * posture_[i];
  }
}

void Figure::setPosture(const ActionTable& table, int action, int frame) {
  patterns_ = table.patternsAt(action, frame).value_or(patterns_);
  table.sampleMotions(action, frame, posture_);
  joinBones();
}

void Figure::setTexture(Texture& texture) {
  setTextures(std::array{&texture});
  selected_ = 0;
}

void Figure::setTextures(std::span<Texture* const> textures) {
  if (textures.empty()) throw IllegalArgumentException("the array has no textures");
  heap().noteWork(textures.size() * work::perCommand);
  for (const Texture* texture : textures) {
    if (texture == nullptr) throw NullPointerException("a texture is null");
    texture->checkUse(Texture::Use::model);
  }
  textures_.assign(textures.begin(), textures.end());
  selected_ = none;
}

void Figure::selectTexture(int index) {
  if (index < 0 || index >= getNumTextures()) {
    throw IllegalArgumentException(
        fmt::format("there is no texture {}: the figure has {}", index, getNumTextures()));
  }
  selected_ = index;
}

Texture* Figure::textureFor(int index) const {
  if (index == 0 && selected_ != none) return getTexture();
  return index < getNumTextures() ? textures_[index].get() : nullptr;
}

void Figure::listFields(Fields& fields) {
  fields.notNull("textures", textures_);
  if (fields.onlyFindsEdges()) return;
  fields.within("selected", selected_, none, getNumTextures() - 1);
  listFile(fields, file_, [this](std::string_view file) { load(file); });
  fields("posture", posture_);
  fields.require(posture_.size() == model_.bones.size(), "a posture does not fit its model");
  fields("patterns", patterns_);
}

}  // namespace candybar::mascot
