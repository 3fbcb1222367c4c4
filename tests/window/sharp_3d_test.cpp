#include "base/files.h"
#include "graphics/png.h"
#include "player/playback.h"
#include "support/catch.h"
#include "support/folders.h"
#include "window/desktop_fixture.h"

namespace candybar {
namespace {

// For the echo suite: a white triangle over its picture, drawn again and again. Its long side
// crosses the phone's pixel (60, 28), which is white, and leaves the top right of that blue.
constexpr std::string_view triangleScreen = R"(
  local m3g, paint2d = require "m3g", Screen.paint
  function Screen:paint(g)
    paint2d(self, g)
    local corners, vertices = m3g.VertexArray.new(3, 3, 1), m3g.VertexBuffer.new()
    corners:set(0, 3, { 0, 0, 0, 1, 0, 0, 0, 1, 0 })
    vertices:setPositions(corners, 0.5)
    self.mesh = m3g.Mesh.new(vertices, m3g.TriangleStripArray.new(0, { 3 }), m3g.Appearance.new())
    local g3d = m3g.Graphics3D.getInstance()
    g3d:bindTarget(g, false, 0)
    g3d:setCamera(m3g.Camera.new())
    g3d:render(self.mesh, nil)
    g3d:render(self.mesh, nil)
    g3d:releaseTarget()
    self:repaint()
  end)";

constexpr unsigned triangleWhite = 0xFFFFFF;
constexpr Point besideEdge{182, 84};  // At three times the size.

unsigned colorAt(const Bitmap& picture, Point at) {
  return picture.pixels[at.y * picture.size.width + at.x] & ~alphaMask;
}

struct TrianglePlayback final : SoundOutput {
  void play(std::span<const SoundFrame> /*frames*/) override {}

  bool reachesSharpness(int sharpness) {
    return eventually([&] {
      playback.advance();
      return playback.status().frameCount > 1 && frames.latest().sharpness == sharpness;
    });
  }

  ScratchFolder folder;
  FrameExchange frames;
  Playback playback{
      {.run = {.launch = {.suite = folder.write("echo.lua", echoSuite(triangleScreen)),
                          .settings = {{"screen", "100x80"}, {"sharp-3d", "3"}},
                          .dataDir = folder.path() / "data"},
               .mayGoBack = true}},
      *this,
      frames};
};

}  // namespace

TEST_CASE("A playback passes on sharper 3D beside the phone's pixels, also after a load") {
  TrianglePlayback test;
  REQUIRE(test.reachesSharpness(3));
  const ScreenFrame frame = test.frames.latest();
  CHECK(colorAt(frame, {60, 28}) == triangleWhite);
  CHECK(colorAt(frame.sharp, besideEdge) == echoBlue);
  CHECK(colorAt(frame.sharp, {5, 5}) == echoRed);

  test.playback.useStates([](SaveStates& states) { states.save(Slot::quick); });
  const Phone* first = &test.playback.sessions().session()->phone();
  test.playback.useStates([](SaveStates& states) { states.load(Slot::quick); });
  REQUIRE(eventually([&] {
    if (test.playback.states()->mode() == SaveStates::Mode::playing) return true;
    test.playback.advance();
    return false;
  }));
  CHECK(&test.playback.sessions().session()->phone() != first);
  CHECK(test.frames.latest().sharpness == 1);
  CHECK(test.reachesSharpness(3));

  test.playback.setSharpness(2);
  CHECK(test.reachesSharpness(2));
  test.playback.setSharpness(1);
  CHECK(test.frames.latest().sharpness == 1);
  test.playback.stepOneFrame();
  CHECK(test.frames.latest().sharpness == 1);
  CHECK(test.frames.latest().pixels == frame.pixels);
  CHECK(test.playback.end(EndReason::closed) == 0);
}

TEST_CASE("The inspector's probe keeps the 3D calls of the latest frame", "[inspector]") {
  TrianglePlayback test;
  REQUIRE(test.reachesSharpness(3));
  Session& session = *test.playback.sessions().session();
  CHECK(session.probe().renderedFrame() == session.phone().frameCount());
  const auto outline =
      SceneOutline::of(session.phone().machine().heap, session.probe().renderings());
  REQUIRE(outline.rows.size() == 1);
  CHECK(outline.rows[0].name == "Mesh ×2");
  CHECK(outline.triangles == 2);
  CHECK(test.playback.end(EndReason::closed) == 0);
}

TEST_CASE("The window shows sharper 3D, also turned, and so do its screenshots", "[window]") {
  EchoDesktop desktop({"--set", "sharp-3d=3"}, triangleScreen);
  REQUIRE(desktop.awaitPixel({160, 110}, triangleWhite));
  CHECK(desktop.pixel(besideEdge) == echoBlue);
  desktop.xdotool("key F12 Up");
  REQUIRE(desktop.prints("down -1"));
  const Bitmap picture = decodeImage(readFile(desktop.folder.path() / "echo-001.png"));
  REQUIRE(picture.size == Size{300, 240});
  CHECK(colorAt(picture, besideEdge) == echoBlue);

  desktop.xdotool("key o");
  REQUIRE(desktop.awaitPixel({235, 4}, echoRed));
  CHECK(desktop.pixel({239 - besideEdge.y, besideEdge.x}) == echoBlue);
  CHECK(desktop.pixel({239 - 86, 180}) == triangleWhite);
}

TEST_CASE("Sharper 3D that is chosen in the menu shows at once, and is saved", "[window]") {
  EchoDesktop desktop({}, triangleScreen);
  REQUIRE(desktop.awaitPixel(besideEdge, triangleWhite));
  desktop.openSettingsTab();
  desktop.click({150, 284});
  desktop.xdotool("sleep 0.3");
  desktop.click({150, 357});
  desktop.xdotool("sleep 0.3 key Escape windowsize WINDOW 300 240");
  REQUIRE(desktop.awaitPixel({160, 110}, triangleWhite));
  CHECK(desktop.awaitPixel(besideEdge, echoBlue));
  desktop.interrupt();

  desktop.open({"echo.lua", "--screen", "100x80", "--set", "scale=3"});
  REQUIRE(desktop.awaitPixel({160, 110}, triangleWhite));
  CHECK(desktop.pixel(besideEdge) == echoBlue);
}

TEST_CASE("A run has the same frames, time and memory with sharper 3D as without", "[window]") {
  TestDesktop desktop;
  desktop.folder.write("echo.lua", echoSuite(triangleScreen));
  for (const std::string sharpness : {"1", "4"}) {
    desktop.open({"echo.lua", "--seed", "1", "--frames", "30", "--stats", sharpness + ".json",
                  "--set", "sharp-3d=" + sharpness});
    CHECK(desktop.program().wait().status == 0);
  }
  for (const char* name : {"frames_hash", "emulated_ms", "peak_heap_bytes"}) {
    CHECK(statOf(desktop.folder.path() / "1.json", name) ==
          statOf(desktop.folder.path() / "4.json", name));
  }
}

}  // namespace candybar
