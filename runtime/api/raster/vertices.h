// The two ways to give the pipeline vertices: as arrays that it transforms and lights, or finished.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>

#include "graphics/pixels.h"
#include "raster/math.h"
#include "raster/texture.h"
#include "raster/vector_array.h"

namespace candybar::raster {

// In eye space.
struct Light {
  enum class Kind : std::uint8_t { ambient, directional, omni, spot };

  Kind kind = Kind::directional;
  Vec3 color{1};  // Times the intensity, so it may be negative or above 1.
  Vec3 position{0};
  Vec3 direction{0, 0, -1};  // In which it shines. Of any length.
  float constantAttenuation = 1;
  float linearAttenuation = 0;
  float quadraticAttenuation = 0;
  float spotCosine = 0;  // Of the angle between the cone's axis and its side.
  float spotExponent = 0;
};

struct Material {
  Argb ambient = 0x333333;
  Argb diffuse = 0xffcccccc;  // Its alpha is the lit vertex's.
  Argb emissive = 0;
  Argb specular = 0;
  float shininess = 0;
  bool tracksVertexColor = false;  // Which then stands for the ambient and the diffuse colour.
};

struct Lighting {
  Material material;
  std::span<const Light> lights;
  Mat3 normalMatrix{1};  // To eye space. Normals are normalised afterwards.
  bool twoSided = false;
  bool localCamera = false;
};

struct TexCoordArray {
  const VectorArray* array = nullptr;  // 2 or 3 components. Null stands for (0, 0, 0).
  Mat4 matrix{1};                      // Times the array's scale and bias.
};

// An array with too few vertices or components counts as null.
struct VertexArrays {
  // The vertices that the primitives use. Their indices still count from the arrays' start.
  int first = 0;
  int count = 0;

  const VectorArray* positions = nullptr;
  Mat4 modelView{1};  // Times the positions' scale and bias.
  Mat4 projection{1};

  const VectorArray* colors = nullptr;  // Red, green, blue and perhaps alpha, from 0 to 255.
  Argb defaultColor = 0xffffffff;       // Without that array.
  float alphaFactor = 1;                // Scales the alpha after lighting.

  const VectorArray* normals = nullptr;  // Null stands for (0, 0, 1).
  std::optional<Lighting> lighting;

  std::array<TexCoordArray, textureUnits> texCoords;
};

struct TexCoord {
  float s = 0;
  float t = 0;
};

// In clip space, where -w <= z <= w is drawn. With w = 1 everywhere, textures are mapped affinely.
struct Vertex {
  float x = 0;
  float y = 0;
  float z = 0;
  float w = 1;
  Argb color = 0xffffffff;
  std::array<TexCoord, textureUnits> texCoords{};
  float fogDistance = 0;
};

}  // namespace candybar::raster
