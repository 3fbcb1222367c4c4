#include "base/exceptions.h"
#include "base/limits.h"
#include "mascot/file_writer.h"
#include "mascot/graphics3d.h"
#include "support/catch.h"
#include "support/pictures.h"

namespace candybar::mascot {
namespace {

using Ints = std::vector<int>;

constexpr int points = 0x01000000;
constexpr int lines = 0x02000000;
constexpr int triangles = 0x03000000;
constexpr int quads = 0x04000000;
constexpr int sprites = 0x05000000;
constexpr int lit = 0x01;
constexpr int reflecting = 0x02;
constexpr int keyed = 0x10;
constexpr int normalPerFace = 0x200;
constexpr int normalPerVertex = 0x300;
constexpr int oneColor = 0x400;
constexpr int colorPerFace = 0x800;
constexpr int oneSprite = 0x1000;
constexpr int textured = 0x3000;

constexpr int red = 0xff0000;
constexpr int green = 0x00ff00;
constexpr int blue = 0x0000ff;

constexpr int command(unsigned kind, int number = 0) {
  return static_cast<int>(kind << 24) | number;
}

Ints cornersOf(Rect area, int z = 0) {
  const int right = area.x + area.width;
  const int bottom = area.y + area.height;
  return {area.x, area.y, z, right, area.y, z, right, bottom, z, area.x, bottom, z};
}

Ints joined(std::initializer_list<Ints> parts) {
  Ints all;
  for (const Ints& part : parts) all.insert(all.end(), part.begin(), part.end());
  return all;
}

// A white picture of 4x4, where a unit is a pixel.
struct Studio : Easel {
  Studio() {
    environment.layout.setScale(one, one);
    engine->bind(*g);
  }

  Ref<Texture> texture(const std::vector<std::string>& rows, bool isForModel = true) {
    return Texture::create(heap, BmpFile{rows}.bytes(), isForModel);
  }

  void render(int format, const Ints& positions, const Ints& colors, const Ints& normals = {},
              Texture* image = nullptr, const Ints& textureData = {}) {
    const PrimitiveFormat parsed(format);
    const int count = static_cast<int>(positions.size() / parsed.positionsFor(1));
    engine->renderPrimitives(image, environment,
                             {parsed, count, positions, normals, textureData, colors});
  }

  void fill(Rect area, int z, int color, int attributes = 0) {
    render(quads | oneColor | attributes, cornersOf(area, z), {color});
  }

  void run(const Ints& commands, const CommandListChoices& choices = {}) {
    engine->drawCommandList(choices, environment, joined({{command(0xfe, 1)}, commands}));
  }

  // Flushes, and starts a new picture.
  Picture picture() {
    engine->flush();
    const Picture drawn = pictureOf(g->target());
    g->setColor(0xffffff);
    g->fillRect({0, 0, 4, 4});
    return drawn;
  }

  Argb corner() {
    engine->flush();
    return g->target().pixels()[0];
  }

  // With a right angle of view, from the middle. At a depth of 2, a unit is still a pixel.
  void usePerspective(int near, int far) {
    environment.layout.setPerspectiveByAngle(near, far, 1024);
    environment.layout.center = {2, 2};
  }

  const Ref<Graphics> g = sheet({4, 4});
  Journal journal;
  const Ref<Graphics3D> engine = Graphics3D::create(heap, journal);
  Environment environment;
};

const Picture blank{"wwww", "wwww", "wwww", "wwww"};
const Picture redMiddle{"wwww", "wrrw", "wrrw", "wwww"};

bool isNear(Argb pixel, Argb expected) {
  return std::ranges::all_of(std::array{0, 8, 16, 24}, [&](int shift) {
    return std::abs(static_cast<int>(pixel >> shift & 0xff) -
                    static_cast<int>(expected >> shift & 0xff)) <= 1;
  });
}

TEST_CASE_METHOD(Studio, "Shapes wait for a flush, and the nearer is drawn later", "[drawing]") {
  fill({0, 0, 2, 2}, -5, red);
  fill({1, 1, 2, 2}, 10, green);
  fill({2, 2, 2, 2}, 10, blue);
  CHECK(pictureOf(g->target()) == blank);
  CHECK(picture() == Picture{"rrww", "rrgw", "wgbb", "wwbb"});
  CHECK(picture() == blank);
}

TEST_CASE_METHOD(Studio, "A later flush covers an earlier one, and 2D between them", "[drawing]") {
  fill({0, 0, 4, 1}, 0, red);
  engine->flush();
  g->setColor(green);
  g->fillRect({1, 0, 3, 1});
  fill({2, 0, 1, 1}, 100, blue);
  CHECK(picture()[0] == "rgbg");
}

TEST_CASE_METHOD(Studio, "Drawing keeps to the clip of bind, and is not translated", "[drawing]") {
  engine->release(*g);
  g->setClip({1, 0, 2, 3});
  g->translate({1, 1});
  engine->bind(*g);
  g->reset({0, 0, 4, 4});
  fill({0, 1, 9, 9}, 0, red);
  CHECK(picture() == redMiddle);
}

TEST_CASE_METHOD(Studio, "Sharper 3D has finer edges, and costs the phone nothing", "[drawing]") {
  environment.layout.setScale(one / 3, one / 3);
  const auto cost = [&] {
    const std::uint64_t before = heap.work();
    fill({2, 2, 8, 8}, 0, red);
    engine->flush();
    return heap.work() - before;
  };
  cost();  // The queue grows only once.
  const std::uint64_t plain = cost();
  CHECK(picture() == redMiddle);
  context.setSharpness(3);
  CHECK(cost() == plain);
  CHECK(std::ranges::count(g->target().sharpPixels(), 0xffff0000) == 64);
  CHECK(picture() == redMiddle);
}

TEST_CASE_METHOD(Studio, "One Graphics is bound at a time, and drawing needs one", "[drawing]") {
  CHECK_THROWS_AS(engine->bind(*g), IllegalStateException);
  CHECK_THROWS_AS(engine->release(*sheet({1, 1})), IllegalArgumentException);
  engine->release(*g);
  CHECK_THROWS_AS(engine->flush(), IllegalStateException);
  CHECK_THROWS_AS(fill({}, 0, red), IllegalStateException);
  CHECK_THROWS_AS(run({}), IllegalStateException);
}

TEST_CASE_METHOD(Studio, "Each kind of projection scales about the centre", "[drawing]") {
  environment.layout.center = {1, 3};
  environment.position = {1, -1};
  SECTION("by scale") {
    environment.layout.setScale(512, 1024);
    fill({-8, -4, 16, 8}, 0, red);
  }
  SECTION("by size") {
    environment.layout.setParallelSize({40, 80});
    fill({-10, -20, 20, 40}, 0, red);
  }
  SECTION("by angle") {
    environment.layout.setPerspectiveByAngle(1, 100, 1024);
    fill({-10, -10, 20, 20}, 20, red);
  }
  SECTION("by the near plane") {
    environment.layout.setPerspectiveByNearPlane(10, 100, {20 * one, 40 * one});
    fill({-10, -20, 20, 40}, 20, red);
  }
  CHECK(picture() == redMiddle);
}

TEST_CASE("A projection that is out of range is refused", "[drawing]") {
  Layout layout;
  CHECK_THROWS_AS(layout.setParallelSize({-1, 1}), IllegalArgumentException);
  CHECK_THROWS_AS(layout.setPerspectiveByAngle(0, 9, 1), IllegalArgumentException);
  CHECK_THROWS_AS(layout.setPerspectiveByAngle(9, 9, 1), IllegalArgumentException);
  CHECK_THROWS_AS(layout.setPerspectiveByAngle(1, 9, 2048), IllegalArgumentException);
  CHECK_THROWS_AS(layout.setPerspectiveByNearPlane(1, 32768, {1, 1}), IllegalArgumentException);
  CHECK(layout.kind == Layout::byScale);
}

TEST_CASE_METHOD(Studio, "A floor is cut at the near and far planes, not dropped", "[drawing]") {
  const Ints floor{-999, 10, -500, 999, 10, -500, 999, 10, 500, -999, 10, 500};
  usePerspective(1, 1000);
  render(quads | oneColor, floor, {red});
  CHECK(picture() == Picture{"wwww", "wwww", "rrrr", "rrrr"});
  usePerspective(1, 20);
  render(quads | oneColor, floor, {red});
  CHECK(picture() == Picture{"wwww", "wwww", "wwww", "rrrr"});
  usePerspective(20, 1000);
  render(quads | oneColor, floor, {red});
  CHECK(picture() == Picture{"wwww", "wwww", "rrrr", "wwww"});
}

TEST_CASE_METHOD(Studio, "Points and lines are one pixel wide", "[drawing]") {
  render(points | colorPerFace, {0, 0, 0, 3, 1, 0, 4, 1, 0}, {red, green, blue});
  render(lines | oneColor, {-9, 3, 0, 9, 3, 0}, {blue});
  CHECK(picture() == Picture{"rwww", "wwwg", "wwww", "bbbb"});

  usePerspective(1, 1000);
  render(lines | oneColor, {0, 10, 999, 0, 10, -500}, {red});
  render(points | oneColor, {0, 0, -5}, {green});
  CHECK(picture() == Picture{"wwww", "wwww", "wwrw", "wwrw"});
}

TEST_CASE_METHOD(Studio, "Texels map exactly, and the key is clear on request", "[drawing]") {
  const auto image = texture({"103", "321"});
  const Ints texels{0, 0, 3, 0, 3, 2, 0, 2};
  render(quads | textured, cornersOf({0, 0, 3, 2}), {}, {}, image.get(), texels);
  render(quads | textured | keyed, cornersOf({1, 2, 3, 2}), {}, {}, image.get(), texels);
  CHECK(picture() == Picture{"rkbw", "bgrw", "wrwb", "wbgr"});

  render(quads | textured, cornersOf({0, 0, 4, 1}), {}, {}, image.get(), Ints(8, 1));
  CHECK(picture()[0] == "gggg");

  render(quads | textured, cornersOf({0, 0, 4, 4}), {}, {}, image.get(), texels);
  image->dispose();
  CHECK(picture() == blank);
}

TEST_CASE_METHOD(Studio, "Blending works on 2D, unless the effect turns it off", "[drawing]") {
  const auto [attribute, expected] =
      GENERATE(table<int, Argb>({{0x20, 0xff6070a0}, {0x40, 0xffc0e0ff}, {0x60, 0xff400040}}));
  g->setColor(0x8040c0);
  g->fillRect({0, 0, 4, 4});
  fill({0, 0, 4, 4}, 0, 0x40a080, attribute);
  CHECK(corner() == expected);
  CHECK(std::ranges::count(g->target().pixels(), expected) == 16);
  environment.blends = false;
  fill({0, 0, 4, 4}, 0, 0x40a080, attribute);
  CHECK(corner() == 0xff40a080);
}

TEST_CASE_METHOD(Studio, "Light is ambient, plus direct by the normal's angle", "[drawing]") {
  const auto shade = [&](const Ints& normal, int attributes = lit) {
    render(quads | oneColor | normalPerFace | attributes, cornersOf({-4, -4, 8, 8}), {0xff8000},
           normal);
    return corner();
  };
  CHECK(shade({0, 0, one}) == 0xffff8000);
  environment.lights = true;
  environment.light = {{0, 0, 7}, one / 2, one / 4};
  CHECK(isNear(shade({0, 0, -one}), 0xffbf6000));
  CHECK(isNear(shade({3547, 0, -one / 2}), 0xff7f4000));
  CHECK(isNear(shade({0, 0, one}), 0xff3f2000));
  CHECK(shade({0, 0, one}, 0) == 0xffff8000);

  INFO("The light does not turn or grow with the model");
  environment.transform.rows = {{{-2 * one, 0, 0, 0}, {0, 2 * one, 0, 0}, {0, 0, -2 * one, 0}}};
  CHECK(isNear(shade({0, 0, one}), 0xffbf6000));
}

TEST_CASE_METHOD(Studio, "Toon shading has an edge within a polygon", "[drawing]") {
  environment.lights = true;
  environment.shading.setType(Shading::TOON_SHADING);
  environment.shading.setToonParams(64, 255, 0);
  render(quads | oneColor | normalPerVertex | lit, cornersOf({0, 0, 4, 1}), {red},
         {one, 0, 0, 0, 0, -one, 0, 0, -one, one, 0, 0});
  CHECK(picture()[0] == "krrr");
  CHECK_THROWS_AS(environment.shading.setType(2), IllegalArgumentException);
  CHECK_THROWS_AS(environment.shading.setToonParams(0, 256, 0), IllegalArgumentException);
}

TEST_CASE_METHOD(Studio, "A sphere map is added by where the normal points", "[drawing]") {
  // It is not stretched to 64x64, so a normal that points right and down lies beyond it.
  std::vector rows(32, std::string(32, '1') + std::string(32, '2'));
  rows.resize(40, std::string(64, '3'));
  const auto sphere = texture(rows, false);
  environment.lights = true;
  environment.sphereMap = sphere.get();
  const int format = quads | oneColor | normalPerFace | lit | reflecting;
  render(format, cornersOf({0, 0, 1, 1}), {0}, {-2896, -2896, 0});
  render(format, cornersOf({1, 0, 1, 1}), {0}, {2896, -2896, 0});
  render(format, cornersOf({2, 0, 1, 1}), {0}, {0, 500, -4065});
  render(format, cornersOf({3, 0, 1, 1}), {0}, {2896, 2896, 0});
  render(format & ~reflecting, cornersOf({0, 1, 4, 3}), {0}, {0, 500, -4065});
  CHECK(picture() == Picture{"rgbk", "kkkk", "kkkk", "kkkk"});
}

TEST_CASE_METHOD(Studio, "A point sprite turns, and its flags say how it shrinks", "[drawing]") {
  const auto image = texture({"12"});
  const auto show = [&](int z, int side, int angle, int flags) {
    render(sprites | oneSprite, {0, 0, z}, {}, {}, image.get(),
           {side, side, angle, 0, 0, 2, 1, flags});
    return picture();
  };
  const Picture upright{"wwww", "wrgw", "wrgw", "wwww"};
  usePerspective(10, 100);
  CHECK(show(20, 20, 0, 0) == upright);
  CHECK(show(20, 4, 0, 1) == upright);
  CHECK(show(90, 10, 0, 2) == upright);
  CHECK(show(90, 2, 0, 3) == upright);
  CHECK(show(90, 2, 1024, 3) == Picture{"wwww", "wrrw", "wggw", "wwww"});
  CHECK(show(9, 2, 0, 3) == blank);
  environment.layout.setScale(512, 512);
  CHECK(show(0, 16, 0, 0) == upright);
  CHECK(show(0, 2, 0, 1) == upright);
}

TEST_CASE_METHOD(Studio, "Primitives that make no sense are refused", "[drawing]") {
  const Ints square = cornersOf({0, 0, 4, 4});
  for (const int format : {0, 0x06000000, intMin, quads | 0x100, quads | 0xc00}) {
    CHECK_THROWS_AS(PrimitiveFormat(format), IllegalArgumentException);
  }
  CHECK_THROWS_AS(render(points | oneColor, {}, {red}), IllegalArgumentException);
  CHECK_THROWS_AS(render(points | oneColor, Ints(768), {red}), IllegalArgumentException);
  CHECK_THROWS_AS(render(points | colorPerFace, square, {red}), IllegalArgumentException);
  CHECK_THROWS_AS(render(quads | textured, square, {}, {}, texture({"1"}).get(), Ints(7)),
                  IllegalArgumentException);
  engine->dispose();
  render(quads | textured, square, {});
  render(quads, square, {});
  CHECK(picture() == blank);
}

TEST_CASE_METHOD(Studio, "A figure shows its clockwise and its double-sided faces", "[figures]") {
  MbacFile file{{{1, 1, 0}, {3, 1, 0}, {1, 3, 0}, {3, 3, 0}}, {{{0, 1, 2, 3}}}};
  const auto drawn = [&] {
    engine->renderFigure(*Figure::create(heap, file.bytes()), environment);
    return picture();
  };
  CHECK(drawn() == redMiddle);
  file.faces[0].vertices = {1, 0, 3, 2};
  CHECK(drawn() == blank);
  file.faces[0].flags = MbacFile::doubleSided;
  CHECK(drawn() == redMiddle);
}

TEST_CASE_METHOD(Studio, "A face can be sorted by its nearest or farthest corner", "[figures]") {
  const auto [flags, z, top] =
      GENERATE(table<int, int, Argb>({{0, 31, 0xffff0000},
                                      {0, 29, 0xff00ff00},
                                      {MbacFile::sortedByNearest, 1, 0xffff0000},
                                      {MbacFile::sortedByFarthest, 89, 0xff00ff00}}));
  const MbacFile file{{{0, 0, 0}, {9, 0, 0}, {0, 9, 90}}, {{{0, 1, 2}, 0, flags}}};
  engine->renderFigure(*Figure::create(heap, file.bytes()), environment);
  fill({0, 0, 4, 4}, z, green);
  CHECK(corner() == top);
}

TEST_CASE_METHOD(Studio, "A figure is queued as it is at that moment", "[figures]") {
  const MbacFile file{
      .vertices = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {1, 1, 0}},
      .faces = {{.vertices = {0, 1, 2, 3}, .texels = Ints(8)},
                {.vertices = {0, 1, 2, 3}, .texels = Ints(8), .texture = 1, .pattern = 1}},
      .textureCount = 2,
      .patternCount = 2};
  const auto figure = Figure::create(heap, file.bytes());
  const auto renderAt = [&](Point position) {
    environment.position = position;
    engine->renderFigure(*figure, environment);
  };
  renderAt({0, 0});
  figure->setTextures(std::array{texture({"1"}).get(), texture({"2"}).get(), texture({"3"}).get()});
  CHECK(figure->getTexture() == nullptr);
  renderAt({1, 0});
  figure->selectTexture(2);
  renderAt({2, 0});
  figure->setPattern(2);
  renderAt({3, 0});
  figure->setPosture(
      *ActionTable::create(
          heap, MtraFile{{{1,
                           {MtraFile::motion(0, {MtraFile::words({one, 0, 0, -3, 0, one, 0, 2, 0, 0,
                                                                  one, 0})})}}}}
                    .bytes()),
      0, 0);
  renderAt({3, 0});
  CHECK_THROWS_AS(figure->selectTexture(3), IllegalArgumentException);
  CHECK_THROWS_AS(figure->setTexture(*texture({"1"}, false)), IllegalArgumentException);
  figure->dispose();
  renderAt({3, 1});
  CHECK(picture() == Picture{"wrbg", "wwww", "gwww", "wwww"});
}

TEST_CASE_METHOD(Studio, "What has no texture gets the one that was used last", "[figures]") {
  const MbacFile file{{{1, 0, 0}, {2, 0, 0}, {1, 1, 0}, {2, 1, 0}},
                      {{.vertices = {0, 1, 2, 3}, .texels = Ints(8)}}};
  render(quads | textured, cornersOf({0, 0, 1, 1}), {}, {}, texture({"2"}).get(), Ints(8));
  engine->renderFigure(*Figure::create(heap, file.bytes()), environment);
  render(quads | textured, cornersOf({2, 0, 1, 1}), {}, {}, nullptr, Ints(8));
  CHECK(picture()[0] == "gggw");
}

TEST_CASE_METHOD(Studio, "A command list changes the layout, the clip and the texture", "[lists]") {
  const auto first = texture({"1"});
  const auto second = texture({"2"});
  AffineTrans lower = AffineTrans::identity();
  lower.setTranslation({0, 2, 0});
  const std::array textures{first.get(), second.get()};
  const std::array<const AffineTrans*, 1> transforms{&lower};
  const Ints bar = joined({{quads | textured | 1 << 16}, cornersOf({0, 0, 8, 2}), Ints(8)});
  run(joined({{command(0x90), one / 2, one / 2},
              bar,
              {command(0x81, 2), -1, -1, command(0x86, 1), command(0x87, 0)},
              bar,
              {command(0x82), command(0x84), 1, 0, 3, 4},
              {command(0x85), 0, 2, command(0x86, 9), command(0x87, 9), command(0x91), 0, 0},
              bar,
              {command(0x80), -1}}),
      {textures, transforms});
  CHECK(pictureOf(g->target()) == Picture{"rrrr", "gggg", "wwww", "wwww"});
  CHECK(picture() == Picture{"rrrr", "gggg", "wwww", "wggw"});
}

TEST_CASE_METHOD(Studio, "A command list sets the light, toon and perspective", "[lists]") {
  const Ints square = joined({{quads | oneColor | normalPerFace | lit | 1 << 16},
                              cornersOf({-10, -10, 20, 20}, 20),
                              {-one, 0, 0, red}});
  const Ints light{command(0x85), 2, 2, command(0xa0), one / 4, command(0xa1), 1, 0, 0, one / 4};
  run(joined({light,
              {command(0x83, 5), command(0xaf), 120, 255, 0},
              {command(0x92), 1, 99, 1024},
              square}));
  CHECK(picture() == redMiddle);
  run(joined({light,
              {command(0x83, 5), command(0xaf), 136, 255, 0},
              {command(0x93), 10, 99, 20 * one, 20 * one},
              square}));
  CHECK(picture() == Picture{"wwww", "wkkw", "wkkw", "wwww"});
}

TEST_CASE_METHOD(Studio, "A command list that makes no sense is refused", "[lists]") {
  CHECK_THROWS_AS(engine->drawCommandList({}, environment, {}), IllegalArgumentException);
  CHECK_THROWS_AS(engine->drawCommandList({}, environment, Ints{1}), IllegalArgumentException);
  CHECK_THROWS_AS(run({command(0x88)}), IllegalArgumentException);
  CHECK_THROWS_AS(run({command(0x85), 1}), IllegalArgumentException);
  CHECK_THROWS_AS(run({triangles | oneColor | 1 << 16, 0, 0, 0}), IllegalArgumentException);
}

TEST_CASE_METHOD(Studio, "No numbers draw outside the clip", "[limits]") {
  constexpr std::array kinds{0x82, 0x83, 0x84, 0x85, 0x90, 0x91, 0x92, 0x93, 0xa0, 0xa1, 0xaf};
  constexpr std::array lengths{0, 0, 4, 2, 2, 2, 3, 4, 1, 4, 3};
  const auto image = texture({"12", "03"});
  const std::array textures{image.get()};
  environment.sphereMap = image.get();
  g->setClip({1, 1, 2, 2});
  for (int round = 0; round < 1000; ++round) {
    engine->rebind(*g);
    if (dice.oneIn(2)) usePerspective(dice.between(1, 10), 32767);
    if (dice.oneIn(2)) environment.layout.setScale(dice.extreme(), dice.extreme());
    environment.transform.setIdentity();
    environment.transform.rows[dice.between(0, 2)][dice.between(0, 3)] = dice.extreme();
    const int setting = dice.between(0, kinds.size() - 1);
    Ints list{command(kinds[setting], dice.between(0, 15))};
    for (int i = 0; i < lengths[setting]; ++i) list.push_back(dice.extreme());
    list.push_back(command(dice.between(1, 5), 2 << 16 | dice.between(0, 3) << 12 | oneColor |
                                                   normalPerVertex | dice.between(0, 127)));
    const PrimitiveFormat format(list.back());
    std::generate_n(std::back_inserter(list),
                    format.positionsFor(2) + format.normalsFor(2) + format.textureDataFor(2) + 1,
                    [&] { return dice.extreme(); });
    run(joined({list, {command(0x82)}}), {textures});
  }
  CHECK(pictureOf(g->target()) != blank);
  g->setColor(red);
  g->fillRect({1, 1, 2, 2});
  CHECK(pictureOf(g->target()) == redMiddle);
}

TEST_CASE_METHOD(Studio, "Drawing is work, and only so much can wait or be done", "[limits]") {
  const std::uint64_t before = heap.work();
  fill({0, 0, 4, 4}, 0, red);
  const std::uint64_t queued = heap.work();
  engine->flush();
  CHECK(before < queued);
  CHECK(queued < heap.work());

  const Ints dots(128 * std::size_t{3});
  for (std::size_t i = 0; i < limits::mascotQueuedShapes / 128; ++i) {
    render(points | oneColor, dots, {red});
  }
  CHECK_THROWS_WITH(fill({0, 0, 4, 4}, 0, red), ContainsSubstring("wait for a flush"));
  engine->dispose();

  CHECK_THROWS_WITH(run(Ints(1'800'000, command(0x90))), ContainsSubstring("too much"));
}

}  // namespace
}  // namespace candybar::mascot
