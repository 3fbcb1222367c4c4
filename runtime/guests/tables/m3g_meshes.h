// M3G's meshes, and their vertices and triangles.
#pragma once

#include "graphics/pixels.h"
#include "m3g/geometry/index_buffer.h"
#include "m3g/geometry/vertex_array.h"
#include "m3g/geometry/vertex_buffer.h"
#include "m3g/nodes/mesh.h"
#include "m3g/nodes/morphing_mesh.h"
#include "m3g/nodes/skinned_mesh.h"
#include "tables/member.h"

namespace candybar::tables {

// An Argb is an int in Java, and unsigned in Lua.
inline Argb defaultColorOf(const m3g::VertexBuffer& vertices) {
  return vertices.getDefaultColor();
}

template <class Guest>
constexpr Member<Guest> mesh[] = {
    {"setAppearance(index, appearance)", calls<&m3g::Mesh::setAppearance>},
    {"getAppearance(index)", calls<&m3g::Mesh::getAppearance>},
    {"getIndexBuffer(index)", calls<&m3g::Mesh::getIndexBuffer>},
    {"getVertexBuffer()", calls<&m3g::Mesh::getVertexBuffer>},
    {"getSubmeshCount()", calls<&m3g::Mesh::getSubmeshCount>},
};

template <class Guest>
constexpr Member<Guest> morphingMesh[] = {
    {"getMorphTarget(index)", calls<&m3g::MorphingMesh::getMorphTarget>},
    {"getMorphTargetCount()", calls<&m3g::MorphingMesh::getMorphTargetCount>},
    {"setWeights(weights)", calls<&m3g::MorphingMesh::setWeights>},
    {"getWeights(weights)", calls<&m3g::MorphingMesh::getWeights>},
};

template <class Guest>
constexpr Member<Guest> skinnedMesh[] = {
    {"getSkeleton()", calls<&m3g::SkinnedMesh::getSkeleton>},
    {"addTransform(bone, weight, firstVertex, numVertices)",
     calls<&m3g::SkinnedMesh::addTransform>},
    {"getBoneTransform(bone, transform)", calls<&m3g::SkinnedMesh::getBoneTransform>},
    {"getBoneVertices(bone, indices, weights)", calls<&m3g::SkinnedMesh::getBoneVertices>},
};

template <class Guest>
constexpr Member<Guest> vertexBuffer[] = {
    {"getVertexCount()", calls<&m3g::VertexBuffer::getVertexCount>},
    {"setPositions(positions, scale, bias)", calls<&m3g::VertexBuffer::setPositions>},
    {"setTexCoords(index, texCoords, scale, bias)", calls<&m3g::VertexBuffer::setTexCoords>},
    {"setNormals(normals)", calls<&m3g::VertexBuffer::setNormals>},
    {"setColors(colors)", calls<&m3g::VertexBuffer::setColors>},
    {"getPositions(scaleBias)", calls<&m3g::VertexBuffer::getPositions>},
    {"getTexCoords(index, scaleBias)", calls<&m3g::VertexBuffer::getTexCoords>},
    {"getNormals()", calls<&m3g::VertexBuffer::getNormals>},
    {"getColors()", calls<&m3g::VertexBuffer::getColors>},
    {"setDefaultColor(argb)", calls<&m3g::VertexBuffer::setDefaultColor>},
    {"getDefaultColor()", calls<defaultColorOf>},
};

template <class Guest>
constexpr Member<Guest> vertexArray[] = {
    {"set(firstVertex, numVertices, values)", byHand},
    {"getVertexCount()", calls<&m3g::VertexArray::getVertexCount>},
    {"getComponentCount()", calls<&m3g::VertexArray::getComponentCount>},
    {"getComponentType()", calls<&m3g::VertexArray::getComponentType>},
    {"get(firstVertex, numVertices, values)", calls<&m3g::VertexArray::getShorts>},
    {"get(firstVertex, numVertices, values)", calls<&m3g::VertexArray::getBytes>},
};

template <class Guest>
constexpr Member<Guest> indexBuffer[] = {
    {"getIndexCount()", calls<&m3g::IndexBuffer::getIndexCount>},
    {"getIndices(indices)", calls<&m3g::IndexBuffer::getIndices>},
};

}  // namespace candybar::tables
