#include "mascot/drawing/shape_sources.h"

#include <fmt/core.h>

#include <array>
#include <string_view>
#include <vector>

#include "base/exceptions.h"

namespace candybar::mascot {
namespace {

using Per = PrimitiveFormat::Per;

constexpr Argb white = 0xffffff;

template <class Numbers>
raster::Vec3 vectorAt(const Numbers& numbers, std::size_t index = 0) {
  return {numbers[3 * index], numbers[3 * index + 1], numbers[3 * index + 2]};
}

std::vector<EyeVertex> verticesOf(const GeometryStage& stage, const Figure& figure) {
  const Model& model = figure.model();
  const bool isLit = stage.environment().lights;
  std::vector<EyeVertex> vertices;
  vertices.reserve(model.vertices.size());
  for (std::size_t bone = 0; bone < model.bones.size(); ++bone) {
    const EyeTransform toEye(stage.environment(), figure.posture()[bone]);
    for (const Model::Vertex& vertex :
         std::span(model.vertices).subspan(vertices.size(), model.bones[bone].vertexCount)) {
      vertices.push_back(stage.project(toEye.apply(vectorAt(vertex.position))));
      if (isLit) toEye.illuminate(vertices.back(), vectorAt(vertex.normal));
    }
  }
  return vertices;
}

void checkLength(std::span<const int> array, std::size_t needed, std::string_view name) {
  if (array.size() >= needed) return;
  throw IllegalArgumentException(
      fmt::format("the array of {} has {} numbers, and needs {}", name, array.size(), needed));
}

void addSprites(GeometryStage& stage, const Primitives& sprites) {
  constexpr int pixelSizeFlag = 1;
  constexpr int noPerspectiveFlag = 2;
  const EyeTransform toEye(stage.environment());
  for (int i = 0; i < sprites.count; ++i) {
    const std::span<const int> numbers = sprites.textureData.subspan(
        PrimitiveFormat::spriteParameters * sprites.format.indexOf(sprites.format.textureData, i));
    stage.addSprite(stage.project(toEye.apply(vectorAt(sprites.positions, i))),
                    {.size = {numbers[0], numbers[1]},
                     .angle = numbers[2],
                     .topLeft = {numbers[3], numbers[4]},
                     .bottomRight = {numbers[5], numbers[6]},
                     .isSizedInPixels = (numbers[7] & pixelSizeFlag) != 0,
                     .keepsItsSize = (numbers[7] & noPerspectiveFlag) != 0});
  }
}

void addShapes(GeometryStage& stage, const Primitives& shapes, bool isTextured, bool isLit) {
  const PrimitiveFormat& format = shapes.format;
  const EyeTransform toEye(stage.environment());
  std::array<EyeVertex, 4> vertices;
  std::array<GeometryStage::Corner, 4> corners;
  for (int i = 0; i < shapes.count; ++i) {
    for (int corner = 0; corner < format.cornerCount(); ++corner) {
      const std::size_t vertex = format.indexOf(Per::vertex, i, corner);
      vertices[corner] = stage.project(toEye.apply(vectorAt(shapes.positions, vertex)));
      corners[corner].vertex = &vertices[corner];
      if (isLit) {
        const std::size_t normal = format.indexOf(format.normals, i, corner);
        toEye.illuminate(vertices[corner], vectorAt(shapes.normals, normal));
      }
      if (isTextured) {
        corners[corner].u = static_cast<float>(shapes.textureData[2 * vertex]);
        corners[corner].v = static_cast<float>(shapes.textureData[2 * vertex + 1]);
      }
    }
    stage.addShape(std::span(corners).first(format.cornerCount()),
                   isTextured ? white : shapes.colors[format.indexOf(format.colors, i)]);
  }
}

}  // namespace

void addFigure(GeometryStage& stage, const Figure& figure, Texture* firstTexture) {
  const std::vector<EyeVertex> vertices = verticesOf(stage, figure);
  const Model::Polygon* previous = nullptr;
  bool lacksTexture = false;
  for (const Model::Polygon& polygon : figure.model().polygons) {
    if (!figure.shows(polygon.pattern)) continue;
    if (previous == nullptr || polygon.material != previous->material ||
        polygon.texture != previous->texture) {
      const bool isTextured = polygon.texture != Model::Polygon::untextured;
      Texture* texture = nullptr;
      if (isTextured) {
        texture = polygon.texture == 0 ? firstTexture : figure.textureFor(polygon.texture);
      }
      lacksTexture = isTextured && texture == nullptr;
      stage.setMaterial(polygon.material, texture);
      previous = &polygon;
    }
    if (lacksTexture) continue;
    std::array<GeometryStage::Corner, 4> corners;
    for (int i = 0; i < polygon.cornerCount; ++i) {
      const Model::Corner& corner = polygon.corners[i];
      corners[i] = {&vertices[corner.vertex], static_cast<float>(corner.u),
                    static_cast<float>(corner.v)};
    }
    stage.addShape(std::span(corners).first(polygon.cornerCount), polygon.color);
  }
}

void addPrimitives(GeometryStage& stage, const Primitives& primitives, Texture* texture) {
  const PrimitiveFormat& format = primitives.format;
  const bool isSprite = format.shape == PrimitiveFormat::Shape::sprite;
  const bool isTextured = format.textureData != Per::nothing && (isSprite || format.isPolygon());
  if (isTextured ? texture == nullptr : isSprite || format.colors == Per::nothing) return;
  Material material = format.material;
  material.isLit &=
      format.isPolygon() && format.normals != Per::nothing && stage.environment().lights;

  const int count = primitives.count;
  checkLength(primitives.positions, format.positionsFor(count), "vertices");
  if (material.isLit) checkLength(primitives.normals, format.normalsFor(count), "normals");
  if (isTextured) {
    checkLength(primitives.textureData, format.textureDataFor(count), "texture coordinates");
  } else {
    checkLength(primitives.colors, format.colorsFor(count), "colours");
  }

  stage.setMaterial(material, isTextured ? texture : nullptr);
  if (isSprite) return addSprites(stage, primitives);
  addShapes(stage, primitives, isTextured, material.isLit);
}

}  // namespace candybar::mascot
