#pragma once

#include <array>
#include <glm/vec3.hpp>

#include "base/limits.h"
#include "m3g/geometry/vertex_array.h"

namespace candybar::m3g {

// The arrays that describe a set of vertices. Any may be missing, and the others have one length.
// Positions and normals have 3 components, texture coordinates 2 or 3, and colours 3 or 4 bytes.
class VertexBuffer final : public Object3D {
public:
  static constexpr ClassInfo info{"VertexBuffer", &Object3D::info};

  // Each vector stands for itself times the scale, plus the bias.
  struct ScaledArray {
    void listFields(Fields& fields);

    Ref<VertexArray> array;
    float scale = 1;
    glm::vec3 bias{0.0F};  // Its z is 0 for an array of 2 components.
  };

  using Bias = std::optional<std::span<const float>>;
  using ScaleBias = std::optional<std::span<float>>;

  static Ref<VertexBuffer> create(Heap& heap);

  int getVertexCount() const { return vertexCountWithout(nullptr); }

  VertexArray* getPositions(ScaleBias scaleBias) const;
  void setPositions(VertexArray* positions, float scale, Bias bias);
  VertexArray* getTexCoords(int index, ScaleBias scaleBias) const;
  void setTexCoords(int index, VertexArray* texCoords, float scale, Bias bias);
  VertexArray* getNormals() const { return normals_.get(); }
  void setNormals(VertexArray* normals);
  VertexArray* getColors() const { return colors_.get(); }
  void setColors(VertexArray* colors);

  int getDefaultColor() const { return defaultColor_; }
  void setDefaultColor(int argb) { defaultColor_ = argb; }

  const ScaledArray& positions() const { return positions_; }
  const ScaledArray& texCoords(int unit) const { return texCoords_[unit]; }

private:
  explicit VertexBuffer(Heap& heap) : Object3D(heap, info) {}
  Ref<Object3D> copy() const override;
  void listFields(Fields& fields) override;
  void listReferences(std::vector<Object3D*>& references) const override;

  int vertexCountWithout(const Ref<VertexArray>* place) const;
  void checkFits(const Ref<VertexArray>& place, const VertexArray* array, int leastComponents,
                 int mostComponents) const;

  ScaledArray positions_;
  Ref<VertexArray> normals_;
  Ref<VertexArray> colors_;
  std::array<ScaledArray, limits::textureUnits> texCoords_;
  int defaultColor_ = -1;
};

}  // namespace candybar::m3g
