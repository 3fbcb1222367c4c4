// The two forms of Group.pick. Each finds the nearest thing that a ray meets, and fills
// `intersection` if there is one. It tests no more than limits::sceneWork allows.
#pragma once

namespace candybar::m3g {

class Camera;
class Group;
class RayIntersection;

// The ray is in the group's coordinates, and meets only meshes.
bool pickAlongRay(Group& group, int scope, float ox, float oy, float oz, float dx, float dy,
                  float dz, RayIntersection* intersection);

// The ray leads from the near plane to the far one, and meets scaled sprites too. The viewport
// reaches from (0, 0) at its top left to (1, 1).
bool pickThroughCamera(Group& group, int scope, float x, float y, const Camera& camera,
                       RayIntersection* intersection);

}  // namespace candybar::m3g
