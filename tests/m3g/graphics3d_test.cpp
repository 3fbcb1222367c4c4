#include <algorithm>

#include "base/exceptions.h"
#include "m3g/studio.h"
#include "phone/keyframe/reader.h"
#include "phone/keyframe/stored_classes.h"
#include "phone/keyframe/writer.h"
#include "support/catch.h"

namespace candybar::m3g::rendering {
namespace {

Ref<Background> backgroundOf(Studio& studio, int color) {
  Ref<Background> background = Background::create(studio.heap);
  background->setColor(color);
  return background;
}

void drawQuad(Graphics3D& g3d, Studio& studio, Rect area, int color, float z) {
  Transform place;
  place.postTranslate(0, 0, z);
  g3d.renderSubmesh(*studio.corners(area, color), *studio.strip(), *studio.look(), &place);
}

std::string keyframeOf(Studio& studio) {
  Ref<Graphics3D> context = &studio.g3d;
  KeyframeWriter writer(studio.heap);
  writer.beginRecord();
  writer("context", context);
  writer("graphics", studio.g);
  writer.key("objects");
  writer.listObjects();
  writer.end();
  return writer.takeBytes();
}

// Replaces the studio's Graphics too.
Ref<Graphics3D> loadContext(Studio& studio, const std::string& keyframe) {
  KeyframeReader reader(studio.heap, keyframe, [&](std::string_view name) -> Ref<Object> {
    for (const auto classes : {storedApiClasses(), storedM3gClasses()}) {
      const auto found = std::ranges::find(classes, name, &StoredClass::name);
      if (found != classes.end()) return found->makeBlank(studio.platform);
    }
    return nullptr;
  });
  Ref<Graphics3D> context;
  reader.beginRecord();
  reader.key("objects");
  reader.findObjects();
  reader("context", context);
  reader("graphics", studio.g);
  return context;
}

}  // namespace

TEST_CASE("The viewport starts as the clip, and counts from the origin at binding", "[render]") {
  Studio studio({5, 4});
  Graphics3D& g3d = studio.g3d;
  studio.g->translate({2, 1});
  studio.g->setClip({-1, 0, 3, 3});
  g3d.bindTargetWithHints(*studio.g, false, Graphics3D::DITHER);
  CHECK(g3d.getTarget() == studio.g.get());
  CHECK(g3d.getHints() == Graphics3D::DITHER);
  CHECK_FALSE(g3d.isDepthBufferEnabled());
  CHECK(Rect{g3d.getViewportX(), g3d.getViewportY(), g3d.getViewportWidth(),
             g3d.getViewportHeight()} == Rect{-1, 0, 3, 3});

  studio.g->translate({1, 1});
  studio.g->setClip({});
  g3d.clear(nullptr);
  g3d.setViewport({0, 1, 100, 100});
  g3d.clear(backgroundOf(studio, 0x00ff0000).get());
  g3d.setViewport({intMax, intMin, 100, 100});
  g3d.clear(nullptr);
  CHECK(studio.picture() == Picture{"wwwww", "wkkkw", "wkrrw", "wkrrw"});
}

TEST_CASE("The clip cuts a picture without moving it", "[render]") {
  Studio studio;
  studio.addQuad({1, 0, 2, 3}, red);
  studio.g->setClip({2, 0, 2, 3});
  studio.g3d.bindTarget(*studio.g);
  studio.g3d.setViewport({0, 0, 4, 4});
  studio.g3d.renderWorld(*studio.world);
  CHECK(studio.picture() == Picture{"wwkk", "wwrk", "wwrk", "wwww"});
}

TEST_CASE("2D can be drawn between 3D calls, and depths outlast the binding", "[render]") {
  Studio studio({4, 1});
  studio.addQuad({0, 0, 2, 1}, red, 5);
  CHECK(studio.render() == Picture{"rrkk"});
  studio.g->setColor(blue);
  studio.g->fillRect({1, 0, 3, 1});

  const bool hasDepth = GENERATE(true, false);
  studio.g3d.bindTargetWithHints(*studio.g, hasDepth, 0);
  drawQuad(studio.g3d, studio, {0, 0, 3, 1}, green, 0);
  CHECK(studio.picture() == Picture{hasDepth ? "rbgb" : "gggb"});
}

TEST_CASE("The depth range can put a far thing in front", "[render]") {
  Studio studio({2, 1});
  studio.render();
  studio.g3d.bindTarget(*studio.g);
  studio.g3d.setDepthRange(0, 0.4F);
  drawQuad(studio.g3d, studio, {0, 0, 1, 1}, green, -8);
  studio.g3d.setDepthRange(0.6F, 1);
  drawQuad(studio.g3d, studio, {0, 0, 2, 1}, red, 8);
  CHECK(studio.picture() == Picture{"gr"});
}

TEST_CASE("Rendering a World replaces the camera and the lights", "[render]") {
  Studio studio;
  Graphics3D& g3d = studio.g3d;
  const Ref<Light> stranger = Light::create(studio.heap);
  CHECK(g3d.addLight(*stranger, nullptr) == 0);
  g3d.setLight(0, nullptr, nullptr);
  CHECK(g3d.addLight(*stranger, nullptr) == 1);

  const Ref<Group> hidden = studio.add(Group::create(studio.heap));
  hidden->addChild(Light::create(studio.heap));
  hidden->setRenderingEnable(false);
  const Ref<Light> lamp = studio.add(Light::create(studio.heap));
  lamp->setTranslation(1, 2, 3);
  studio.world->setTranslation(50, 0, 0);
  studio.render();

  Transform place;
  CHECK(g3d.getCamera(&place) == studio.camera.get());
  CHECK(place.matrix()[3] == glm::vec4(2, 2, 10, 1));
  REQUIRE(g3d.getLightCount() == 1);
  CHECK(g3d.getLight(0, &place) == lamp.get());
  CHECK(place.matrix()[3] == glm::vec4(1, 2, 3, 1));
  CHECK_THROWS_AS(g3d.getLight(1, nullptr), IndexOutOfBoundsException);
}

TEST_CASE("An Image2D can be rendered to, but not from itself", "[render]") {
  Studio studio({2, 1});
  const Ref<Image2D> target = Image2D::create(studio.heap, Image2D::RGBA, {2, 1});
  studio.world->setBackground(backgroundOf(studio, 0x400000ff).get());
  studio.addQuad({0, 0, 1, 1}, red)
      ->getAppearance(0)
      ->setTexture(0, Texture2D::create(*target).get());
  studio.g3d.bindTarget(*target);
  studio.g3d.renderWorld(*studio.world);
  CHECK(target->pixels()[0] == 0xffff0000);
  CHECK(target->pixels()[1] == 0x400000ff);
}

TEST_CASE("Graphics3D refuses what JSR 184 says that it must", "[render]") {
  Studio studio;
  Graphics3D& g3d = studio.g3d;
  Heap& heap = studio.heap;
  using Argument = IllegalArgumentException;
  using State = IllegalStateException;
  CHECK_THROWS_AS(g3d.bindTarget(*studio.world), Argument);
  CHECK_THROWS_AS(g3d.bindTarget(*studio.image(Image2D::RGB, {"r"})), Argument);
  CHECK_THROWS_AS(g3d.bindTarget(*Image2D::create(heap, Image2D::ALPHA, {1, 1})), Argument);
  CHECK_THROWS_AS(
      g3d.bindTarget(*Image2D::create(heap, Image2D::RGB, {limits::viewportSide + 1, 1})),
      Argument);
  CHECK_THROWS_AS(g3d.bindTargetWithHints(*studio.g, true, 1), Argument);
  CHECK_THROWS_AS(g3d.setViewport({0, 0, 0, 1}), Argument);
  CHECK_THROWS_AS(g3d.setViewport({0, 0, 1, limits::viewportSide + 1}), Argument);
  CHECK_THROWS_AS(g3d.setDepthRange(0, 1.5F), Argument);
  const Transform singular(glm::mat4(0));
  CHECK_THROWS_AS(g3d.setCamera(studio.camera.get(), &singular), ArithmeticException);

  g3d.bindTarget(*studio.g);
  CHECK_THROWS_AS(g3d.bindTarget(*studio.g), State);
  CHECK_THROWS_AS(g3d.renderNode(*studio.world, nullptr), State);
  CHECK_THROWS_AS(g3d.renderNode(*studio.camera, nullptr), Argument);
  const Ref<World> other = World::create(heap);
  CHECK_THROWS_AS(g3d.renderWorld(*other), State);
  other->setActiveCamera(*studio.camera);
  CHECK_THROWS_AS(g3d.renderWorld(*other), State);

  const Ref<Background> background = Background::create(heap);
  background->setImage(studio.image(Image2D::RGBA, {"r"}).get());
  studio.world->setBackground(background.get());
  CHECK_THROWS_AS(g3d.clear(background.get()), Argument);
  CHECK_THROWS_AS(g3d.renderWorld(*studio.world), State);
  CHECK(studio.picture() == Picture(4, "wwww"));
}

TEST_CASE("Without a target, drawing fails only under strict", "[render]") {
  Studio strict;
  CHECK_THROWS_AS(strict.g3d.clear(nullptr), IllegalStateException);
  CHECK_THROWS_AS(strict.g3d.renderWorld(*strict.world), IllegalStateException);

  Studio lenient({1, 1}, false);
  lenient.g3d.bindTarget(*lenient.g);
  lenient.g3d.releaseTarget();
  lenient.g3d.clear(nullptr);
  lenient.g3d.renderWorld(*lenient.world);
  lenient.g3d.renderNode(*lenient.world, nullptr);
  drawQuad(lenient.g3d, lenient, {0, 0, 1, 1}, red, 0);
  CHECK(lenient.picture() == Picture{"w"});
}

TEST_CASE("A keyframe keeps the target, the depths, the camera and the lights", "[render]") {
  Studio saved({4, 2});
  saved.addQuad({0, 0, 1, 2}, red, 5);
  const Ref<Light> lamp = saved.add(Light::create(saved.heap));
  lamp->setColor(green);
  saved.render();
  const bool isBound = GENERATE(true, false);
  saved.g->setClip({0, 0, 3, 1});
  if (isBound) saved.g3d.bindTarget(*saved.g);
  saved.g3d.setViewport({0, 0, 4, 2});

  Studio loaded;
  const Ref<Graphics3D> context = loadContext(loaded, keyframeOf(saved));
  const auto goOn = [&](Graphics3D& g3d, Studio& studio) {
    const Ref<Mesh> mesh = studio.addQuad({0, 0, 4, 2}, -1);
    const Ref<Material> material = Material::create(studio.heap);
    material->setColor(Material::DIFFUSE, -1);
    mesh->getAppearance(0)->setMaterial(material.get());
    const std::size_t used = studio.heap.used();
    const std::uint64_t work = studio.heap.work();
    if (!isBound) {
      g3d.bindTarget(*studio.g);
      g3d.setViewport({0, 0, 4, 2});
    }
    g3d.renderNode(*mesh, nullptr);
    CHECK(studio.picture() == Picture{"rggk", "rkkk"});
    CHECK(studio.heap.used() == used);
    return studio.heap.work() - work;
  };
  CHECK(goOn(saved.g3d, saved) == goOn(*context, loaded));
}

TEST_CASE("Tools hear of the viewport, and a clear hides the texts in it", "[render]") {
  struct Fills final : DrawingObserver {
    void called(const Graphics& /*g*/, Call call, Rect area, TextView /*text*/) override {
      if (call == Call::fill) areas.push_back(area);
    }
    std::vector<Rect> areas;
  } fills;
  Studio studio({60, 60});
  studio.platform.graphics.setObserver(&fills);
  studio.g->drawString(u"up", {0, 0}, 0);
  studio.g->drawString(u"low", {0, 35}, 0);
  studio.g->translate({0, 5});
  studio.g3d.bindTarget(*studio.g);
  studio.g3d.setViewport({0, -5, 100, 30});
  studio.g3d.renderWorld(*studio.world);
  CHECK(fills.areas == std::vector<Rect>{{0, -5, 100, 30}});
  REQUIRE(studio.g->target().texts().size() == 1);
  CHECK(studio.g->target().texts()[0].text == u"low");
}

TEST_CASE("Sharper 3D has finer edges, and the MIDlet sees no difference", "[render]") {
  const auto draw = [](Studio& studio, int firstSharpness, int secondSharpness) {
    studio.platform.graphics.setSharpness(firstSharpness);
    studio.addQuad({0, 0, 1, 2}, red, 5);
    studio.render();
    studio.platform.graphics.setSharpness(secondSharpness);
    const Ref<Mesh> behind = studio.addQuad({0, 0, 7, 2}, green);
    Transform narrow;
    narrow.postScale(0.2F, 1, 1);
    studio.g3d.bindTarget(*studio.g);
    studio.g3d.renderNode(*behind, &narrow);
  };
  Studio plain({2, 2});
  draw(plain, 1, 1);
  Studio sharp({2, 2});
  draw(sharp, GENERATE(1, 2, 3), 2);
  CHECK(sharp.picture() == Picture{"rk", "rk"});
  CHECK(sharp.heap.work() == plain.heap.work());
  CHECK(sharp.heap.used() == plain.heap.used());
  REQUIRE(sharp.g->target().sharpness() == 2);
  const auto row = sharp.g->target().sharpPixels().first(4);
  CHECK(std::vector(row.begin(), row.end()) ==
        std::vector<Argb>{0xffff0000, 0xffff0000, 0xff00ff00, 0xff000000});
}

}  // namespace candybar::m3g::rendering
