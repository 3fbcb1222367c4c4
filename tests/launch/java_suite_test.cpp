#include "launch/launch.h"
#include "launch/open_suite.h"
#include "suite/make_jar.h"
#include "support/bytes.h"
#include "support/catch.h"

namespace candybar {
namespace {

constexpr const char* midletClass = "javax/microedition/midlet/MIDlet";

// A class file with no members.
std::string emptyClass(const std::string& name, const std::string& parent, bool abstract = false) {
  const auto u2 = [](std::size_t value) { return bigEndian(value, 2); };
  const std::string constants = u2(5) + '\1' + u2(name.size()) + name + '\7' + u2(1) + '\1' +
                                u2(parent.size()) + parent + '\7' + u2(3);
  return "\xCA\xFE\xBA\xBE" + u2(3) + u2(45) + constants + u2(abstract ? 0x421 : 0x21) + u2(2) +
         u2(4) + std::string(8, '\0');
}

}  // namespace

TEST_CASE("A suite with its MIDlet's class is Java, and gets a phone's tolerance", "[launch]") {
  ScratchFolder folder;
  folder.write("a/Game.class", emptyClass("a/Game", midletClass));
  folder.write("tool.lua", "");
  folder.write("suite.jad",
               "MIDlet-1: Game, , a.Game\nMIDlet-2: Tool, , tool\n"
               "Nokia-MIDlet-Original-Display-Size: huge");

  const Launch java({.suite = folder.path()});
  CHECK((java.isJava && java.settings.fps == 30 && !java.settings.strict));
  CHECK(java.settings.screen == Settings().screen);
  const Launch lua({.suite = folder.path(), .midlet = 2});
  CHECK((!lua.isJava && lua.settings.fps == 60 && lua.settings.strict));
}

TEST_CASE("A JAR with no usable MIDlet-1 offers its concrete subclasses of MIDlet", "[launch]") {
  const ScratchFolder folder;
  JarEntries entries{{"junk.class", "junk"},
                     {"Base.class", emptyClass("Base", midletClass, true)},
                     {"Loop.class", emptyClass("Loop", "Loop")}};
  CHECK_THROWS_WITH(Launch({.suite = writeJar(folder, "library.jar", entries)}),
                    ContainsSubstring("is no MIDlet suite"));

  entries.emplace_back("a/Game.class", emptyClass("a/Game", "Base"));
  entries.emplace_back("META-INF/MANIFEST.MF",
                       GENERATE("", "MIDlet-1: A, , Game\nMIDlet-2: B, , C"));
  const std::vector<MidletEntry> midlets = openSuite(writeJar(folder, "x.jar", entries)).midlets();
  REQUIRE(midlets.size() == 1);
  CHECK(midlets.front().className == "a.Game");
}

}  // namespace candybar
