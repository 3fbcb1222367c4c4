#include <cmath>
#include <limits>

#include "base/exceptions.h"
#include "m3g/appearance/fog.h"
#include "m3g/render/caches.h"
#include "m3g/render/picking.h"
#include "m3g/render/pose.h"
#include "m3g/studio.h"
#include "support/catch.h"

namespace candybar::m3g::rendering {

TEST_CASE("Submeshes are drawn by layer, and opaque ones before blended ones", "[render]") {
  Studio studio({4, 1});
  const auto add = [&](int width, int color, int layer, int blending) {
    Appearance* appearance = studio.addQuad({0, 0, width, 1}, color)->getAppearance(0);
    appearance->setLayer(layer);
    appearance->getCompositingMode()->setBlending(blending);
  };
  add(1, red, 1, CompositingMode::REPLACE);
  add(2, green, 0, CompositingMode::ALPHA);
  add(3, red, 0, CompositingMode::REPLACE);
  add(3, blue, 0, CompositingMode::REPLACE);
  add(4, -1, -1, CompositingMode::ALPHA);
  CHECK(studio.render() == Picture{"rgbw"});
}

TEST_CASE("Switches and the alpha factor pass down the tree, and scope does not", "[render]") {
  Studio studio({3, 1});
  studio.camera->setScope(1);
  std::vector<Ref<Group>> groups;
  for (int x = 0; x < 3; ++x) {
    const Ref<Mesh> mesh = studio.addQuad({x, 0, 1, 1}, red);
    mesh->setAlphaFactor(0.6F);
    mesh->getAppearance(0)->getCompositingMode()->setAlphaThreshold(0.5F);
    studio.world->removeChild(mesh.get());
    groups.push_back(studio.add(Group::create(studio.heap)));
    groups.back()->addChild(mesh);
  }
  groups[0]->setScope(2);
  groups[1]->setAlphaFactor(0.6F);
  groups[2]->setRenderingEnable(false);
  CHECK(studio.render() == Picture{"rkk"});
  groups[0]->getChild(0)->setScope(2);
  CHECK(studio.render() == Picture{"kkk"});
}

TEST_CASE("A mesh is lit by the first eight lights of its scope", "[render]") {
  Studio studio({2, 1});
  const Ref<Material> material = Material::create(studio.heap);
  material->setColor(Material::AMBIENT, -1);
  for (int x = 0; x < 2; ++x) {
    const Ref<Mesh> mesh = studio.addQuad({x, 0, 1, 1}, -1);
    mesh->getAppearance(0)->setMaterial(material.get());
    mesh->setScope(1 << x);
  }
  for (int i = 0; i <= limits::lightsPerMesh; ++i) {
    const Ref<Light> light = studio.add(Light::create(studio.heap));
    light->setMode(Light::AMBIENT);
    light->setColor(i < limits::lightsPerMesh ? red : blue);
    light->setScope(i < limits::lightsPerMesh ? 1 : 3);
  }
  CHECK(studio.render() == Picture{"rb"});
}

TEST_CASE("A background's crop fills the viewport", "[render]") {
  Studio studio({4, 2});
  const Ref<Background> background = Background::create(studio.heap);
  studio.world->setBackground(background.get());
  background->setColor(blue);
  background->setImage(studio.image(Image2D::RGB, {"rgw"}).get());
  background->setCrop({-1, 0, 4, 2});
  CHECK(studio.render() == Picture{"brgw", "bbbb"});
  background->setImageMode(Background::REPEAT, Background::BORDER);
  CHECK(studio.render() == Picture{"wrgw", "bbbb"});
  background->setCrop({});
  CHECK(studio.render() == Picture{"bbbb", "bbbb"});
}

TEST_CASE("A sprite shows its crop, flipped or overhanging", "[render]") {
  Studio studio({4, 2});
  const bool isScaled = GENERATE(false, true);
  const Ref<Sprite3D> sprite = studio.add(
      Sprite3D::create(isScaled, *studio.image(Image2D::RGB, {"rgb", "wwg"}), studio.look().get()));
  sprite->setTranslation(1.5F, 1, 0);
  sprite->setScale(3, 2, 1);
  sprite->setOrientation(70, 1, 1, 1);
  CHECK(studio.render() == Picture{"rgbk", "wwgk"});
  sprite->setCrop({0, 0, -3, -2});
  CHECK(studio.render() == Picture{"gwwk", "bgrk"});
  sprite->setCrop({1, -1, -3, 2});
  CHECK(studio.render() == Picture{"kkkk", "kbgk"});
  sprite->translate(0, 0, 10);
  CHECK(studio.render() == Picture{"kkkk", "kkkk"});
}

TEST_CASE("Changes to vertices, images and bones show at once", "[render]") {
  Studio studio({2, 1});
  SECTION("positions that were out of sight") {
    const Ref<Mesh> mesh = studio.addQuad({9, 0, 1, 1}, red);
    CHECK(studio.render() == Picture{"kk"});
    mesh->getVertexBuffer()->getPositions({})->setShorts(
        0, 4, studio.corners({1, 0, 1, 1})->getPositions({})->shorts());
    CHECK(studio.render() == Picture{"kr"});
  }
  SECTION("mipmaps") {
    const Ref<Image2D> image = Image2D::create(studio.heap, Image2D::RGB, {16, 16});
    const Ref<Texture2D> texture = Texture2D::create(*image);
    texture->setFiltering(Texture2D::FILTER_NEAREST, Texture2D::FILTER_NEAREST);
    studio.addQuad({0, 0, 1, 1}, red)->getAppearance(0)->setTexture(0, texture.get());
    CHECK(studio.render() == Picture{"rk"});
    studio.g3d.bindTarget(*image);
    studio.g3d.clear(nullptr);
    studio.g3d.releaseTarget();
    CHECK(studio.render() == Picture{"kk"});
  }
  SECTION("a further bone") {
    const Ref<Group> skeleton = Group::create(studio.heap);
    const Ref<SkinnedMesh> mesh = studio.add(SkinnedMesh::createSingle(
        *studio.corners({0, 0, 1, 1}, red), *studio.strip(), studio.look().get(), *skeleton));
    mesh->addTransform(*skeleton, intMax, 2, 2);
    skeleton->setTranslation(1, 0, 0);
    CHECK(studio.render() == Picture{"rr"});
    skeleton->setTranslation(0, 0, 0);
    mesh->addTransform(*skeleton, intMax, 0, 4);
    skeleton->setTranslation(1, 0, 0);
    CHECK(studio.render() == Picture{"kr"});
  }
}

TEST_CASE("Morphing blends positions and the default colour", "[render]") {
  Studio studio({3, 1});
  const Ref<VertexBuffer> target = studio.corners({1, 0, 1, 1}, static_cast<int>(0xff7f8000));
  const Ref<MorphingMesh> mesh = studio.add(
      MorphingMesh::createSingle(*studio.corners({0, 0, 1, 1}, red), std::array{target.get()},
                                 *studio.strip(), studio.look().get()));
  CHECK(studio.render() == Picture{"rkk"});
  mesh->setWeights(std::array{2.0F});
  CHECK(studio.render() == Picture{"kkg"});
}

TEST_CASE("A faulty mesh fails when it is rendered or picked, even out of sight", "[render]") {
  Studio studio;
  const Ref<VertexBuffer> base = studio.corners({50, 50, 1, 1});
  const Ref<Appearance> look = studio.look();
  Ref<Mesh> mesh;
  SECTION("no positions") {
    mesh = Mesh::createSingle(*VertexBuffer::create(studio.heap), *studio.strip(), look.get());
  }
  SECTION("an index too high") {
    mesh = Mesh::createSingle(*base, *studio.strip(5), look.get());
  }
  SECTION("a bone beyond the vertices") {
    const Ref<Group> skeleton = Group::create(studio.heap);
    const auto skinned = SkinnedMesh::createSingle(*base, *studio.strip(), look.get(), *skeleton);
    skinned->addTransform(*skeleton, 1, 4, 1);
    mesh = skinned;
  }
  SECTION("a morph target unlike the base") {
    const Ref<VertexBuffer> target = studio.vertices({0, 0, 0});
    mesh = MorphingMesh::createSingle(*base, std::array{target.get()}, *studio.strip(), look.get());
  }
  SECTION("morph targets unlike each other") {
    const Ref<VertexBuffer> empty = VertexBuffer::create(studio.heap);
    mesh = MorphingMesh::createSingle(*base, std::array{base.get(), empty.get()}, *studio.strip(),
                                      look.get());
  }
  studio.add(mesh);
  const auto pick = [&] { return pickAlongRay(*studio.world, -1, 0, 0, 1, 0, 0, -1, nullptr); };
  CHECK_THROWS_AS(studio.render(), IllegalStateException);
  CHECK_THROWS_AS(pick(), IllegalStateException);
  mesh->setAppearance(0, nullptr);
  CHECK(studio.render() == Picture(4, "kkkk"));
  CHECK_FALSE(pick());
}

TEST_CASE("A mesh is culled only if none of its vertices is in view", "[render]") {
  Studio studio;
  studio.camera->setPerspective(60, 1, 1, 20);
  Dice dice(184);
  WorkBudget budget(studio.heap);
  Pose pose(budget);
  int culled = 0;
  for (int round = 0; round < 300; ++round) {
    const Ref<Mesh> mesh = studio.randomMesh(dice, red);
    Studio::scatter(dice, *mesh, 20);
    pose.set(*mesh);
    const glm::mat4 toClip =
        *studio.camera->projection() * mesh->composite() * pose.positionMatrix();
    const Box box = pose.bounds(*mesh->getIndexBuffer(0));
    const raster::VectorArray& positions = pose.positions();
    bool isSeen = false;
    bool isInBox = true;
    for (int i = 0; i < positions.count(); ++i) {
      glm::vec4 position(1);
      for (int axis = 0; axis < 3; ++axis) {
        position[axis] = positions.component(axis)[i];
        isInBox &= std::abs(position[axis] - box.centre()[axis]) <= box.reach()[axis] + 0.001F;
      }
      const glm::vec4 clip = toClip * position;
      isSeen |= std::max({std::abs(clip.x), std::abs(clip.y), std::abs(clip.z)}) <= clip.w;
    }
    REQUIRE(isInBox);
    REQUIRE_FALSE((isSeen && box.isOutsideView(toClip)));
    culled += box.isOutsideView(toClip) ? 1 : 0;
  }
  CHECK(culled > 100);
}

TEST_CASE("A quad on the near or the far plane is not culled", "[render]") {
  Studio studio({2, 1});
  studio.camera->setParallel(1, 2, 2, 18);
  studio.addQuad({0, 0, 1, 1}, red, 8);
  studio.addQuad({1, 0, 1, 1}, green, -8);
  CHECK(studio.render() == Picture{"rg"});
}

TEST_CASE("One call does a bounded amount of work, however much the scene holds", "[render]") {
  Studio studio;
  constexpr int length = 60'000;
  // Its triangles have no area, so they are quick to reject.
  const Ref<VertexBuffer> vertices = studio.vertices(std::vector<std::int16_t>(3 * length, 1));
  const Ref<TriangleStripArray> triangles = studio.strip(length);
  const Ref<Appearance> look = studio.look();
  const std::vector targets(1000, vertices.get());
  const bool morphs = GENERATE(false, true);
  for (int i = 0; i < (morphs ? 100 : 10'000); ++i) {
    if (morphs) {
      studio.add(MorphingMesh::createSingle(*vertices, targets, *triangles, look.get()))
          ->setWeights(std::vector(targets.size(), 1.0F));
    } else {
      studio.add(Mesh::createSingle(*vertices, *triangles, look.get()));
    }
  }
  const auto checkWork = [&](const auto& call) {
    const std::uint64_t before = studio.heap.work();
    call();
    CHECK(studio.heap.work() - before >= limits::sceneWork);
    CHECK(studio.heap.work() - before < limits::sceneWork + limits::sceneWork / 16);
  };
  checkWork([&] { studio.render(); });
  checkWork([&] { pickAlongRay(*studio.world, -1, 1, 1, 5, 0, 0, -1, nullptr); });

  for (const Ref<Node>& node : studio.world->children()) node->setRenderingEnable(false);
  studio.addQuad({0, 0, 4, 4}, red);
  CHECK(studio.render() == Picture(4, "rrrr"));
}

TEST_CASE("Large triangles on a large target stop near the bound too", "[render]") {
  Studio studio({limits::viewportSide, 1024});
  std::vector<std::int32_t> indices(300);
  for (std::size_t i = 0; i < indices.size(); ++i) indices[i] = static_cast<int>(i % 3);
  const auto triangles = TriangleStripArray::create(studio.heap, indices, std::array{300});
  const Ref<Appearance> look = studio.look();
  look->getPolygonMode()->setCulling(PolygonMode::CULL_NONE);
  look->getCompositingMode()->setColorWriteEnable(false);
  studio.add(Mesh::createSingle(*studio.vertices({0, 0, 0, 5000, 0, 0, 0, 5000, 0}), *triangles,
                                look.get()));
  studio.g3d.bindTarget(*studio.g);
  const std::uint64_t before = studio.heap.work();
  studio.g3d.renderWorld(*studio.world);
  CHECK(studio.heap.work() - before >= limits::sceneWork);
  CHECK(studio.heap.work() - before < limits::sceneWork + limits::sceneWork / 2);
}

TEST_CASE("A call stops drawing when the phone is about to be halted", "[render]") {
  Studio studio({2, 1});
  studio.addQuad({0, 0, 1, 1}, red);
  studio.addQuad({1, 0, 1, 1}, green);
  const Ref<Graphics3D> g3d = Graphics3D::create(
      studio.platform.machine, [&] { return studio.picture()[0].starts_with('r'); });
  g3d->bindTarget(*studio.g);
  g3d->renderWorld(*studio.world);
  CHECK(studio.picture() == Picture{"rk"});
}

TEST_CASE("A skin that is far larger than its mesh is drawn but not kept", "[render]") {
  Studio studio({2, 1});
  std::vector<std::int16_t> xyz{0, 1, 0, 0, 0, 0, 1, 1, 0, 1, 0, 0};
  const bool isLarge = GENERATE(false, true);
  if (isLarge) xyz.resize(3000);
  const Ref<Group> skeleton = Group::create(studio.heap);
  const Ref<SkinnedMesh> mesh = studio.add(SkinnedMesh::createSingle(
      *studio.vertices(xyz, red), *studio.strip(), studio.look().get(), *skeleton));
  mesh->addTransform(*skeleton, 1, 0, 4);
  skeleton->setTranslation(1, 0, 0);
  CHECK(studio.render() == Picture{"kr"});
  raster::Skin scratch;
  CHECK((&skinOf(*mesh, scratch) == &scratch) == isLarge);
}

TEST_CASE("Extreme numbers touch no pixel outside the clip", "[render]") {
  using Floats = std::numeric_limits<float>;
  constexpr std::array extremes{0.0F,
                                1.0F,
                                -1.0F,
                                1e9F,
                                -1e30F,
                                Floats::denorm_min(),
                                Floats::max(),
                                Floats::infinity(),
                                Floats::quiet_NaN()};
  Dice dice(3);
  Studio studio({9, 9});
  const auto number = [&] { return dice.oneIn(3) ? dice.anyOf(extremes) : 1.0F; };
  const Ref<Image2D> image = studio.image(Image2D::RGB, {"rg", "bk"});
  const Ref<Background> background = Background::create(studio.heap);
  background->setImage(image.get());
  studio.world->setBackground(background.get());
  const Ref<Light> light = studio.add(Light::create(studio.heap));
  light->setMode(Light::SPOT);
  studio.g->setClip({1, 1, 7, 7});
  studio.g3d.bindTarget(*studio.g);
  for (int round = 0; round < 300; ++round) {
    const Ref<Mesh> mesh = studio.add(studio.randomMesh(dice, red));
    if (auto* morphing = mesh->as<MorphingMesh>()) {
      morphing->setWeights(std::array{number(), number()});
    }
    Appearance* look = mesh->getAppearance(0);
    const Ref<Texture2D> texture = Texture2D::create(*image);
    const Ref<Fog> fog = Fog::create(studio.heap);
    fog->setLinear(number(), 1);
    look->setTexture(dice.between(0, 1), texture.get());
    look->setFog(fog.get());
    look->setMaterial(Material::create(studio.heap).get());
    look->getCompositingMode()->setDepthOffset(number(), 0);
    const Ref<Sprite3D> sprite = studio.add(Sprite3D::create(dice.oneIn(2), *image, look));
    sprite->setCrop({dice.extreme(), dice.extreme(), dice.between(-30, 30), dice.between(-30, 30)});
    background->setCrop({dice.extreme(), dice.extreme(), dice.extreme() & intMax, 5});
    for (Transformable* each :
         std::array<Transformable*, 4>{mesh.get(), sprite.get(), texture.get(), light.get()}) {
      const std::array numbers{number(), number(), number(), number()};
      each->setTranslation(numbers[0], 1, numbers[1]);
      each->setScale(numbers[2], numbers[3], 1);
    }
    studio.g3d.setViewport({dice.oneIn(4) ? dice.extreme() : -2, -2, dice.between(1, 2048), 14});
    studio.g3d.renderWorld(*studio.world);
    pickThroughCamera(*studio.world, -1, number() / 8, 0.9F, *studio.camera, nullptr);
    pickAlongRay(*studio.world, -1, number(), 1, 9, 0, 0, -1, nullptr);
    studio.world->removeChild(mesh.get());
    studio.world->removeChild(sprite.get());
  }
  studio.g->setColor(-1);
  studio.g->fillRect({1, 1, 7, 7});
  CHECK(studio.picture() == Picture(9, "wwwwwwwww"));
}

}  // namespace candybar::m3g::rendering
