#include "m3g/geometry/vertex_buffer.h"

#include <fmt/core.h>

#include "base/exceptions.h"
#include "base/fields.h"
#include "m3g/checks.h"

namespace candybar::m3g {
namespace {

VertexBuffer::ScaledArray scaledArrayOf(VertexArray* array, float scale, VertexBuffer::Bias bias) {
  VertexBuffer::ScaledArray scaled{array, scale};
  if (array == nullptr || !bias) return scaled;
  checkLength("the bias", bias->size(), array->getComponentCount());
  for (int axis = 0; axis < array->getComponentCount(); ++axis) scaled.bias[axis] = (*bias)[axis];
  return scaled;
}

void putScaleBias(const VertexBuffer::ScaledArray& scaled, int components,
                  VertexBuffer::ScaleBias scaleBias) {
  if (!scaleBias) return;
  checkLength("the array for the scale and bias", scaleBias->size(), 1 + components);
  (*scaleBias)[0] = scaled.scale;
  for (int axis = 0; axis < components; ++axis) (*scaleBias)[1 + axis] = scaled.bias[axis];
}

}  // namespace

Ref<VertexBuffer> VertexBuffer::create(Heap& heap) {
  return new VertexBuffer(heap);
}

Ref<Object3D> VertexBuffer::copy() const {
  return new VertexBuffer(*this);
}

// The length of the arrays apart from the one in `place`, or 0 if there are none.
int VertexBuffer::vertexCountWithout(const Ref<VertexArray>* place) const {
  static_assert(limits::textureUnits == 2);
  for (const Ref<VertexArray>* each :
       {&positions_.array, &normals_, &colors_, &texCoords_[0].array, &texCoords_[1].array}) {
    if (each != place && *each) return (*each)->getVertexCount();
  }
  return 0;
}

void VertexBuffer::checkFits(const Ref<VertexArray>& place, const VertexArray* array,
                             int leastComponents, int mostComponents) const {
  if (array == nullptr) return;
  checkRange("the number of components", array->getComponentCount(), leastComponents,
             mostComponents);
  const int count = vertexCountWithout(&place);
  if (count != 0 && count != array->getVertexCount()) {
    throw IllegalArgumentException(
        fmt::format("the array's vertex count is {}, but that of the buffer's other arrays is {}",
                    array->getVertexCount(), count));
  }
}

VertexArray* VertexBuffer::getPositions(ScaleBias scaleBias) const {
  putScaleBias(positions_, 3, scaleBias);
  return positions_.array.get();
}

void VertexBuffer::setPositions(VertexArray* positions, float scale, Bias bias) {
  checkFits(positions_.array, positions, 3, 3);
  positions_ = scaledArrayOf(positions, scale, bias);
}

VertexArray* VertexBuffer::getTexCoords(int index, ScaleBias scaleBias) const {
  checkIndex("texture unit", index, texCoords_.size());
  const ScaledArray& unit = texCoords_[index];
  if (unit.array) putScaleBias(unit, unit.array->getComponentCount(), scaleBias);
  return unit.array.get();
}

void VertexBuffer::setTexCoords(int index, VertexArray* texCoords, float scale, Bias bias) {
  checkIndex("texture unit", index, texCoords_.size());
  checkFits(texCoords_[index].array, texCoords, 2, 3);
  texCoords_[index] = scaledArrayOf(texCoords, scale, bias);
}

void VertexBuffer::setNormals(VertexArray* normals) {
  checkFits(normals_, normals, 3, 3);
  normals_ = normals;
}

void VertexBuffer::setColors(VertexArray* colors) {
  checkFits(colors_, colors, 3, 4);
  if (colors != nullptr && colors->getComponentType() != 1) {
    throw IllegalArgumentException("colours must be bytes");
  }
  colors_ = colors;
}

void VertexBuffer::listReferences(std::vector<Object3D*>& references) const {
  Object3D::listReferences(references);
  references.insert(references.end(), {positions_.array.get(), normals_.get(), colors_.get()});
  for (const ScaledArray& unit : texCoords_) references.push_back(unit.array.get());
}

void VertexBuffer::ScaledArray::listFields(Fields& fields) {
  fields("array", array);
  fields.bits("scale", scale);
  fields.bits("bias", bias);
}

void VertexBuffer::listFields(Fields& fields) {
  Object3D::listFields(fields);
  fields("positions", positions_);
  fields("normals", normals_);
  fields("colors", colors_);
  fields("texCoords", texCoords_);
  fields("defaultColor", defaultColor_);
  if (!fields.isLoading()) return;
  checkFits(positions_.array, positions_.array.get(), 3, 3);
  setNormals(normals_.get());
  setColors(colors_.get());
  for (const ScaledArray& unit : texCoords_) checkFits(unit.array, unit.array.get(), 2, 3);
}

}  // namespace candybar::m3g
