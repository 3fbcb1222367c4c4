// The errors that JSR 184 defers until something is rendered or picked.
#pragma once

namespace candybar::m3g {

class IndexBuffer;
class Mesh;
class VertexBuffer;
class WorkBudget;

// These throw IllegalStateException. A submesh without an Appearance is not checked.
void checkSubmesh(const VertexBuffer& vertices, const IndexBuffer& triangles);
void checkMesh(const Mesh& mesh, WorkBudget& budget);

}  // namespace candybar::m3g
