// What M3G's Lua side adds to the core: the module, sequences, returned values and user objects.

#include "base/files.h"
#include "support/catch.h"
#include "support/folders.h"
#include "support/memory_resources.h"
#include "support/test_phone.h"

namespace candybar {
namespace {

// The code sees `m3g`, `show`, which prints sequences too, and a triangle's `vertices` and `strip`.
std::string m3gOutput(std::string_view code) {
  const std::string prelude =
      "local m3g = require 'm3g' "
      "local function show(...) local words = {} for i, v in ipairs {...} do "
      "  words[i] = type(v) == 'table' and '{' .. table.concat(v, ' ') .. '}' or tostring(v) "
      "end print(table.concat(words, ' ')) end "
      "local positions, vertices = m3g.VertexArray.new(3, 3, 1), m3g.VertexBuffer.new() "
      "positions:set(0, 3, {-9, -9, 0, 9, -9, 0, 0, 9, 0}) vertices:setPositions(positions, 0.5) "
      "local strip = m3g.TriangleStripArray.new(0, {3}) ";
  auto resources = std::make_shared<MemoryResources>();
  resources->files["/model.m3g"] = readFile(sourceFolder() / "tests/java/tour/res/model.m3g");
  Suite suite = TestPhone::emptySuite();
  suite.resources = resources;
  return luaOutput(prelude + std::string(code), suite);
}

TEST_CASE("The module m3g takes no memory until it is required", "[m3g]") {
  CHECK(luaOutput(R"(
    collectgarbage()
    local before = collectgarbage("count")
    local m3g = require "m3g"
    collectgarbage()
    print(collectgarbage("count") > before + 30, m3g == require "m3g", midp.World))") ==
        "true\ttrue\tnil\n");
}

TEST_CASE("What Java fills into an array, Lua gets as results", "[m3g]") {
  const auto [code, printed] = GENERATE(table<std::string, std::string>({
      {"local n = m3g.Light.new() n:setTranslation(1, 2.5, 3) n:scale(2, 3, 4) "
       "show(n:getTranslation()) show(n:getScale()) show(select('#', n:getOrientation()))",
       "1.0 2.5 3.0\n2.0 3.0 4.0\n4"},
      {"local t, v = m3g.Transform.new(), {1, 1, 1, 1} t:postTranslate(1, 2, 3) "
       "local u = m3g.Transform.new() u:set(t:get()) t:set(m3g.Transform.new()) "
       "show(u:transform(v), v, t:transform(v), #m3g.Transform.new(u):transform(positions, true))",
       "{2.0 3.0 4.0 1.0} {1 1 1 1} {1.0 1.0 1.0 1.0} 12"},
      {"local c, t = m3g.Camera.new(), m3g.Transform.new() show(c:getProjection()) "
       "c:setParallel(2, 1, 3, 4) show(c:getProjection()) show(c:getProjection(t), t:get()[11])",
       "48\n49 2.0 1.0 3.0 4.0\n49 -2.0"},
      {"local a = m3g.VertexArray.new(2, 2, 2) a:set(1, 1, {-300.5, 65535}) "
       "positions:set(2, 1, '\\255\\1\\2') show(a:get(0, 2), positions:get(2, 1), a:get(0, 0))",
       "{0 0 -301 -1} {-1 1 2} {}"},
      {"vertices:setTexCoords(1, m3g.VertexArray.new(3, 2, 1), 4, {5, 6}) "
       "show(select(2, vertices:getPositions())) show(select(2, vertices:getTexCoords(1))) "
       "print(vertices:getTexCoords(0))",
       "0.5 {0.0 0.0 0.0}\n4.0 {5.0 6.0}\nnil"},
      {"show(m3g.TriangleStripArray.new({4, 5, 6}, {3}):getIndices(), strip:getIndices())",
       "{4 5 6} {0 1 2}"},
      {"local s = m3g.KeyframeSequence.new(1, 2, m3g.KeyframeSequence.STEP) "
       "s:setKeyframe(0, 70, {1, 2, 3}) show(s:getKeyframe(0))",
       "70 {1.0 2.0}"},
      {"local m = m3g.MorphingMesh.new(vertices, {vertices, vertices}, strip) "
       "m:setWeights({0.25, 2}) show(m:getWeights(), #m:getReferences())",
       "{0.25 2.0} 4"},
      {"local b = m3g.Group.new() local m = m3g.SkinnedMesh.new(vertices, {strip}, nil, b) "
       "m:addTransform(b, 5, 1, 2) show(m:getBoneVertices(b))",
       "{1 2} {1.0 1.0}"},
      {"local g, hit = m3g.Group.new(), m3g.RayIntersection.new() "
       "g:addChild(m3g.Mesh.new(vertices, strip, m3g.Appearance.new())) "
       "show(g:pick(-1, 0, 0, 4, 0, 0, -2, hit), hit:getIntersected() == g:getChild(0), "
       "hit:getRay())",
       "true true 0.0 0.0 4.0 0.0 0.0 -2.0"},
      {"local b, m = m3g.Background.new(), m3g.Material.new() b:setColor(0xFF102030) "
       "show(b:getColor() == 0xFF102030, m:getColor(m.DIFFUSE) == 0xFFCCCCCC, "
       "vertices:getDefaultColor() == 0xFFFFFFFF)",
       "true true true"},
      {"local p = m3g.Graphics3D.getProperties() show(p.numTextureUnits, p.supportMipmapping)",
       "2 true"},
  }));
  CAPTURE(code);
  CHECK(m3gOutput(code) == printed + "\n");
}

TEST_CASE("A mistake in using M3G says what was expected", "[m3g]") {
  const auto [code, message] = GENERATE(table<std::string, std::string>({
      {"m3g.Fog.new():setDensity('1')", "Fog:setDensity: expected a number as argument 1"},
      {"m3g.Transform.new():set({1, true})", "a sequence of numbers, but element 2 is a boolean"},
      {"m3g.Transform.new():postMultiply(strip)", "expected a Transform as argument 1"},
      {"m3g.Mesh.new(vertices, {strip, vertices})",
       "a sequence of IndexBuffer objects, but element 2 is a VertexBuffer"},
      {"m3g.Mesh.new(vertices, {setmetatable({}, {__metatable = m3g.IndexBuffer})})",
       "but element 1 is a table"},
      {"positions:get(1, 1 << 30)", "Exception: VertexArray:get"},
      {"m3g.Graphics3D.getInstance():bindTarget(strip)", "IllegalArgumentException"},
      {"m3g.Loader.load('/absent.m3g')", "java.io.IOException: Loader.load"},
      {"m3g.Node.new()", "Node has no constructor"},
      {"m3g.Graphics3D.new()", "has no constructor: call Graphics3D.getInstance"},
      {"m3g.Graphics3D.bindTarget(strip)", "Graphics3D:bindTarget: expected a Graphics3D as self"},
      {"m3g.Loader:load('/model.m3g')", "(call a class's functions with a dot)"},
      {"m3g.Loader:load('', 0)", "got 3 (call a class's functions with a dot)"},
      {"m3g.Image2D.new(1)", "expected 2, 3, 4 or 5 arguments, got 1"},
      {"m3g.Group.new():pick(-1, 0, 0, 0, 0, 0)", "expected 5 or 8 arguments, got 6"},
      {"m3g.Group.new():addChild(m3g.World.new())", "add a duplicate of each of its children"},
      {"m3g.Group.new():addChild(m3g.Loader.load('/model.m3g')[1]:getChild(0))",
       "call removeChild"},
  }));
  CAPTURE(code);
  CHECK_THAT(m3gOutput(code), ContainsSubstring(message));
}

TEST_CASE("A nil at the end may be left out of an overload", "[m3g]") {
  CHECK(m3gOutput(R"(
    local g3d, camera, group = m3g.Graphics3D.getInstance(), m3g.Camera.new(), m3g.Group.new()
    local appearance = m3g.Appearance.new()
    group:addChild(m3g.Mesh.new(vertices, strip, appearance))
    group:addChild(camera)
    camera:setPerspective(60, 1, 1, 9)
    camera:setTranslation(0, 0, 4)
    print(group:pick(-1, 0.5, 0.5, camera), group:pick(-1, 0, 0, 4, 0, 0, -1))
    g3d:setCamera(m3g.Camera.new())
    for _, arguments in ipairs { { group }, { vertices, strip, appearance } } do
      local target, pixels = midp.Image.createImage(1, 1), {}
      g3d:bindTarget(target:getGraphics())
      g3d:clear()
      vertices:setDefaultColor(0xFF123456)
      g3d:render(table.unpack(arguments))
      g3d:releaseTarget()
      target:getRGB(pixels, 0, 1, 0, 0, 1, 1)
      print(("%X"):format(pixels[1]))
    end)") == "true\ttrue\nFF123456\nFF123456\n");
}

TEST_CASE("A matrix with no inverse throws the module's own exception", "[m3g]") {
  CHECK(m3gOutput(R"(
    local flat = m3g.Transform.new()
    flat:postScale(1, 0, 1)
    local _, problem = pcall(flat.invert, flat)
    print(problem:instanceOf(m3g.ArithmeticException), problem:instanceOf(midp.RuntimeException))
    )") == "true\ttrue\n");
}

TEST_CASE("The manual's recipes work, one after another", "[m3g]") {
  const std::string manual = readFile(sourceFolder() / "docs/3d.md");
  const std::string_view opening = "```lua\n";
  std::string recipes;
  for (std::size_t at = manual.find(opening, manual.find("## Recipes")); at != manual.npos;
       at = manual.find(opening, at)) {
    at += opening.size();
    recipes += manual.substr(at, manual.find("```", at) - at);
  }
  // The test's model has only a camera, so it is given a white mesh. That ends up 10 from the
  // camera, which is an eleventh of the way into the fog.
  const std::string before = R"(
    local world, appearance, load = m3g.World.new(), m3g.Appearance.new(), m3g.Loader.load
    local width, height, milliseconds = 9, 9, 2500
    function m3g.Loader.load()
      local roots = load("/model.m3g")
      roots[1]:addChild(m3g.Mesh.new(vertices, strip, appearance))
      return roots
    end
  )";
  CHECK(m3gOutput(before + recipes + R"(
    local g3d, target, pixels = m3g.Graphics3D.getInstance(), midp.Image.createImage(9, 9), {}
    g3d:bindTarget(target:getGraphics())
    g3d:render(world)
    g3d:releaseTarget()
    target:getRGB(pixels, 0, 1, 4, 4, 1, 1)
    show(ship:getChildCount(), ship:getTranslation())
    print(("%X"):format(pixels[1])))") == "hit\ttrue\n1 0.0 0.5 0.0\nFFF4F5F6\n");
}

TEST_CASE("A node keeps its class and fields, and its duplicate only the user object", "[m3g]") {
  CHECK(m3gOutput(R"(
    local Monster, Level = m3g.Mesh:extend(), m3g.World:extend()
    function Level:init() self.name = "cave" end
    local monster = Monster.new(vertices, strip)
    Level.new():addChild(monster)
    monster.lives = 3
    monster:setUserObject({ "mine" })
    collectgarbage()
    local level = monster:getParent()
    local copy = level:duplicate():getChild(0)
    print(level.name, level:getChild(0).lives, copy.lives, copy:instanceOf(Monster))
    print(copy:getParent():instanceOf(m3g.World), copy:getUserObject() == monster:getUserObject())
    copy:setUserObject(false)
    monster:setUserObject(nil)
    print(copy:getUserObject(), monster:getUserObject()))") ==
        "cave\t3\tnil\tfalse\ntrue\ttrue\nfalse\tnil\n");
}

TEST_CASE("A scene that only its user objects refer to is collected", "[m3g]") {
  CHECK(m3gOutput(R"(
    local seen = setmetatable({}, { __mode = "v" })
    local function makeScene()
      seen[1], seen[2] = m3g.World.new(), m3g.Light.new()
      seen[1]:addChild(seen[2])
      seen[2]:setUserObject({ seen[1] })
    end
    makeScene()
    print(#seen)
    collectgarbage()
    print(next(seen)))") == "2\nnil\n");
}

TEST_CASE("A file's user parameters are one table, however the file is given", "[m3g]") {
  CHECK(m3gOutput(R"(
    local bytes = candybar.readResource("/model.m3g")
    for _, source in ipairs { { "/model.m3g" }, { bytes }, { "ab" .. bytes, 2 } } do
      local world = m3g.Loader.load(table.unpack(source))[1]
      local copy = world:duplicate()
      world:getUserObject().own = 1
      collectgarbage()
      print(world:instanceOf(m3g.World), copy:getUserObject()[7], copy:getUserObject().own)
    end)") == "true\tseven\t1\ntrue\tseven\t1\ntrue\tseven\t1\n");
}

TEST_CASE("Each constructor of Image2D gives pixels that can be drawn", "[m3g]") {
  CHECK(m3gOutput(R"(
    local RGB, g3d, target = m3g.Image2D.RGB, m3g.Graphics3D.getInstance(), midp.Image.createImage(1, 1)
    local changed = m3g.Image2D.new(RGB, 1, 1)
    changed:set(0, 0, 1, 1, "\4\5\255")
    for _, image in ipairs {
      m3g.Image2D.new(RGB, midp.Image.createRGBImage({ 0x102030 }, 1, 1, false)), changed,
      m3g.Image2D.new(RGB, 1, 1, { 255, 2, 3 }), m3g.Image2D.new(RGB, 1, 1, "\1", "abcABC"),
    } do
      local background, g, pixels = m3g.Background.new(), target:getGraphics(), {}
      background:setImage(image)
      g3d:bindTarget(g)
      g3d:clear(background)
      assert(g3d:getTarget() == g)
      g3d:releaseTarget()
      target:getRGB(pixels, 0, 1, 0, 0, 1, 1)
      print(("%X"):format(pixels[1]))
    end)") == "FF102030\nFF0405FF\nFFFF0203\nFF414243\n");
}

}  // namespace
}  // namespace candybar
