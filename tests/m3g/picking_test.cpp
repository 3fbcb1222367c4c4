#include "m3g/render/picking.h"

#include "base/exceptions.h"
#include "m3g/render/ray_intersection.h"
#include "m3g/studio.h"
#include "support/catch.h"

namespace candybar::m3g::rendering {
namespace {

// What a ray from z = 10 meets on its way down, or null.
Node* nodeUnder(Studio& studio, float x, float y, int scope = -1) {
  const Ref<RayIntersection> hit = RayIntersection::create(studio.heap);
  pickAlongRay(*studio.world, scope, x, y, 10, 0, 0, -1, hit.get());
  return hit->getIntersected();
}

}  // namespace

TEST_CASE("A pick describes the nearest hit, and a miss changes nothing", "[picking]") {
  Studio studio;
  studio.addQuad({0, 0, 4, 4}, red, -1);
  const Ref<VertexBuffer> vertices = studio.corners({0, 0, 4, 4});
  vertices->setNormals(studio.shorts({0, 30, 40, 0, 30, 40, 0, 30, 40, 0, 30, 40}).get());
  const Ref<Appearance> look = studio.look();
  const Ref<Texture2D> texture = Texture2D::create(*studio.image(Image2D::RGB, {"r"}));
  texture->setTranslation(2, 0, 0);
  look->setTexture(0, texture.get());
  const Ref<TriangleStripArray> strip = studio.strip();
  const std::array<Appearance*, 2> looks{nullptr, look.get()};
  const Ref<Mesh> mesh = studio.add(
      Mesh::create(*vertices, std::array<IndexBuffer*, 2>{strip.get(), strip.get()}, looks));
  mesh->setTranslation(0, 0, 2);

  const Ref<RayIntersection> hit = RayIntersection::create(studio.heap);
  CHECK(pickAlongRay(*studio.world, -1, 1, 3.5F, 10, 0, 0, -4, hit.get()));
  CHECK_FALSE(pickAlongRay(*studio.world, -1, 1, 3.5F, 10, 0, 0, 4, hit.get()));
  CHECK(hit->getIntersected() == mesh.get());
  CHECK(hit->getSubmeshIndex() == 1);
  CHECK(hit->getDistance() == 2);
  CHECK(hit->getTextureS(0) == 2.25F);
  CHECK(hit->getTextureT(0) == 0.125F);
  CHECK(std::array{hit->getNormalX(), hit->getNormalY(), hit->getNormalZ()} ==
        std::array{0.0F, 0.6F, 0.8F});
  std::array<float, 6> ray{};
  hit->getRay(ray);
  CHECK(ray == std::array<float, 6>{1, 3.5F, 10, 0, 0, -4});
  CHECK_THROWS_AS(hit->getRay(std::span(ray).first(5)), IllegalArgumentException);
  CHECK_THROWS_AS(hit->getTextureS(limits::textureUnits), IndexOutOfBoundsException);
}

TEST_CASE("Picking obeys scope, the picking switch and culling", "[picking]") {
  Studio studio;
  const Ref<Mesh> far = studio.addQuad({0, 0, 4, 4}, red);
  const Ref<Mesh> near = studio.addQuad({0, 0, 4, 4}, red, 1);
  near->setScope(1);
  near->setRenderingEnable(false);
  CHECK(nodeUnder(studio, 1, 2) == near.get());
  CHECK(nodeUnder(studio, 1, 2, 2) == far.get());

  PolygonMode* mode = near->getAppearance(0)->getPolygonMode();
  mode->setWinding(PolygonMode::WINDING_CW);
  CHECK(nodeUnder(studio, 1, 2) == far.get());
  mode->setCulling(PolygonMode::CULL_FRONT);
  CHECK(nodeUnder(studio, 1, 2) == near.get());

  near->setScale(0, 0, 0);
  CHECK(nodeUnder(studio, 0, 0) == far.get());
  studio.world->setPickingEnable(false);
  CHECK(nodeUnder(studio, 1, 2) == nullptr);
}

TEST_CASE("A pick needs a direction, or a camera in the same tree", "[picking]") {
  Studio studio;
  Group& world = *studio.world;
  CHECK_THROWS_AS(pickAlongRay(world, -1, 1, 1, 1, 0, 0, 0, nullptr), IllegalArgumentException);
  CHECK_THROWS_AS(pickThroughCamera(world, -1, 0, 0, *Camera::create(studio.heap), nullptr),
                  IllegalStateException);
  studio.camera->setParallel(1, 1, 2, 2);
  CHECK_THROWS_AS(pickThroughCamera(world, -1, 0, 0, *studio.camera, nullptr), ArithmeticException);
}

TEST_CASE("Only a camera's ray meets a scaled sprite, where it is not transparent", "[picking]") {
  Studio studio;
  const Ref<Image2D> image = studio.image(Image2D::RGBA, {"r.", "hh"});
  const Ref<Appearance> look = studio.look();
  look->getCompositingMode()->setAlphaThreshold(0.5F);
  const Ref<Sprite3D> sprite = studio.add(Sprite3D::create(true, *image, look.get()));
  sprite->setTranslation(2, 2, 4);
  sprite->setScale(4, 4, 1);
  sprite->setAlphaFactor(0);
  studio.add(Sprite3D::create(false, *image, look.get()))->setTranslation(2, 2, 5);

  const Ref<RayIntersection> hit = RayIntersection::create(studio.heap);
  const auto pick = [&](float x, float y) {
    return pickThroughCamera(*studio.world, -1, x, y, *studio.camera, hit.get());
  };
  CHECK(pick(0.25F, 0.75F));
  CHECK(hit->getIntersected() == sprite.get());
  CHECK(std::abs(hit->getDistance() - 0.25F) < 1e-6F);
  CHECK(hit->getTextureS(0) == 0.25F);
  CHECK(hit->getTextureT(0) == 0.75F);
  CHECK_FALSE(pick(0.75F, 0.25F));
  CHECK_FALSE(pick(1.1F, 0.75F));
  sprite->setCrop({0, 0, -2, 2});
  CHECK(pick(0.75F, 0.25F));
  sprite->setCrop({0, 1, 2, 2});
  CHECK_FALSE(pick(0.25F, 0.75F));
  CHECK(nodeUnder(studio, 1, 3) == nullptr);
}

TEST_CASE("No ray slips between two triangles", "[picking]") {
  Studio studio;
  const Ref<Mesh> mesh = studio.addQuad({0, 0, 7, 3}, red);
  mesh->getAppearance(0)->getPolygonMode()->setCulling(PolygonMode::CULL_NONE);
  Dice dice(11);
  for (int round = 0; round < 1000; ++round) {
    Studio::scatter(dice, *mesh, 5);
    const float along = Studio::between(dice, 1, 9) / 10;
    const glm::vec3 onEdge(mesh->composite() * glm::vec4(7 * along, 3 * along, 0, 1));
    const glm::vec3 direction(mesh->composite() * glm::vec4(Studio::between(dice, -3, 3), 1, 1, 0));
    const glm::vec3 origin = onEdge - direction;
    REQUIRE(pickAlongRay(*studio.world, -1, origin.x, origin.y, origin.z, direction.x, direction.y,
                         direction.z, nullptr));
  }
}

TEST_CASE("A camera's ray meets what is rendered at its pixel", "[picking]") {
  constexpr int side = 24;
  Dice dice(7);
  int hits = 0;
  int differences = 0;
  for (int round = 0; round < 12; ++round) {
    Studio studio({side, side});
    studio.camera->setPerspective(70, 1, 1, 100);
    studio.camera->setTranslation(0, 0, 20);
    for (const int color : {red, green, blue}) {
      const Ref<Mesh> mesh = studio.add(studio.randomMesh(dice, color));
      mesh->setUserID(color);
      Studio::scatter(dice, *mesh, 5);
      PolygonMode* mode = mesh->getAppearance(0)->getPolygonMode();
      mode->setCulling(dice.between(PolygonMode::CULL_BACK, PolygonMode::CULL_NONE));
      mode->setWinding(dice.between(PolygonMode::WINDING_CCW, PolygonMode::WINDING_CW));
    }
    studio.render();
    const Ref<RayIntersection> hit = RayIntersection::create(studio.heap);
    for (int y = 0; y < side; ++y) {
      for (int x = 0; x < side; ++x) {
        const glm::vec2 point = (glm::vec2(x, y) + 0.5F) / float{side};
        const bool isHit =
            pickThroughCamera(*studio.world, -1, point.x, point.y, *studio.camera, hit.get());
        const Argb expected = isHit ? hit->getIntersected()->getUserID() : alphaMask;
        hits += isHit ? 1 : 0;
        differences += studio.g->target().row(y)[x] != expected ? 1 : 0;
      }
    }
  }
  CHECK(hits > 500);
  // The rasteriser moves corners to its grid, which can take an edge past a pixel's centre.
  CHECK(differences * 25 < hits);
}

}  // namespace candybar::m3g::rendering
