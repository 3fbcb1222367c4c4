// The subclasses of M3G's Object3D. The Loader and `duplicate` make objects of each.

#include "graphics/image.h"
#include "java/m3g/transform.h"
#include "java/members.h"
#include "java/natives.h"
#include "m3g/geometry/triangle_strip_array.h"
#include "tables/m3g_animation.h"
#include "tables/m3g_appearance.h"
#include "tables/m3g_meshes.h"
#include "tables/m3g_nodes.h"

namespace candybar::jvm {
namespace {

constexpr Native vertexArrayNatives[] = {
    {"init", constructs<&m3g::VertexArray::create>},
    {"set", bound<&m3g::VertexArray::setBytes>},
    {"set", bound<&m3g::VertexArray::setShorts>},
};

constexpr Native triangleStripArrayNatives[] = {
    {"init", constructs<&m3g::TriangleStripArray::create>},
    {"init", constructs<&m3g::TriangleStripArray::createImplicit>},
};

constexpr Native image2DNatives[] = {
    {"init", constructs<&m3g::Image2D::create>},
    {"init", constructs<&m3g::Image2D::createFromImage>},
    {"init", constructs<&m3g::Image2D::createFromBytes>},
    {"init", constructs<&m3g::Image2D::createFromPalette>},
};

// A class whose only native outside its table is the constructor's.
template <class Core, const auto& table>
NativeClass madeByCreate(std::string_view name) {
  return {name, nativesOf<table, onlyInit<&Core::create>>, &Core::info};
}

}  // namespace

NativeClasses m3gSceneClasses() {
  return {
      {"javax/microedition/m3g/Transformable", nativesOf<tables::transformable<Java>>},
      {"javax/microedition/m3g/Node", nativesOf<tables::node<Java>>},
      madeByCreate<m3g::Group, tables::group<Java>>("javax/microedition/m3g/Group"),
      madeByCreate<m3g::World, tables::world<Java>>("javax/microedition/m3g/World"),
      madeByCreate<m3g::Camera, tables::camera<Java>>("javax/microedition/m3g/Camera"),
      madeByCreate<m3g::Light, tables::light<Java>>("javax/microedition/m3g/Light"),
      madeByCreate<m3g::Sprite3D, tables::sprite3D<Java>>("javax/microedition/m3g/Sprite3D"),

      madeByCreate<m3g::Mesh, tables::mesh<Java>>("javax/microedition/m3g/Mesh"),
      madeByCreate<m3g::MorphingMesh, tables::morphingMesh<Java>>(
          "javax/microedition/m3g/MorphingMesh"),
      madeByCreate<m3g::SkinnedMesh, tables::skinnedMesh<Java>>(
          "javax/microedition/m3g/SkinnedMesh"),
      madeByCreate<m3g::VertexBuffer, tables::vertexBuffer<Java>>(
          "javax/microedition/m3g/VertexBuffer"),
      {"javax/microedition/m3g/VertexArray",
       nativesOf<tables::vertexArray<Java>, vertexArrayNatives>, &m3g::VertexArray::info},
      {"javax/microedition/m3g/IndexBuffer", nativesOf<tables::indexBuffer<Java>>},
      {"javax/microedition/m3g/TriangleStripArray", triangleStripArrayNatives,
       &m3g::TriangleStripArray::info},

      madeByCreate<m3g::Appearance, tables::appearance<Java>>("javax/microedition/m3g/Appearance"),
      madeByCreate<m3g::Material, tables::material<Java>>("javax/microedition/m3g/Material"),
      madeByCreate<m3g::PolygonMode, tables::polygonMode<Java>>(
          "javax/microedition/m3g/PolygonMode"),
      madeByCreate<m3g::CompositingMode, tables::compositingMode<Java>>(
          "javax/microedition/m3g/CompositingMode"),
      madeByCreate<m3g::Fog, tables::fog<Java>>("javax/microedition/m3g/Fog"),
      madeByCreate<m3g::Texture2D, tables::texture2D<Java>>("javax/microedition/m3g/Texture2D"),
      {"javax/microedition/m3g/Image2D", nativesOf<tables::image2D<Java>, image2DNatives>,
       &m3g::Image2D::info},
      madeByCreate<m3g::Background, tables::background<Java>>("javax/microedition/m3g/Background"),

      madeByCreate<m3g::KeyframeSequence, tables::keyframeSequence<Java>>(
          "javax/microedition/m3g/KeyframeSequence"),
      madeByCreate<m3g::AnimationTrack, tables::animationTrack<Java>>(
          "javax/microedition/m3g/AnimationTrack"),
      madeByCreate<m3g::AnimationController, tables::animationController<Java>>(
          "javax/microedition/m3g/AnimationController"),
  };
}

}  // namespace candybar::jvm
