#include "m3g/nodes/world.h"

#include "base/fields.h"

namespace candybar::m3g {

Ref<World> World::create(Heap& heap) {
  return new World(heap);
}

Ref<Object3D> World::copy() const {
  return new World(*this);
}

void World::redirect(const CopyOf& copyOf) {
  Group::redirect(copyOf);
  camera_ = static_cast<Camera*>(copyOf(camera_.get()));
}

void World::listReferences(std::vector<Object3D*>& references) const {
  Group::listReferences(references);
  references.insert(references.end(), {camera_.get(), background_.get()});
}

void World::listFields(Fields& fields) {
  Group::listFields(fields);
  fields("activeCamera", camera_);
  fields("background", background_);
}

}  // namespace candybar::m3g
