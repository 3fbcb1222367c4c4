#include "java/java_guest.h"
#include "jvm/classes/loader.h"
#include "jvm/memory/collector.h"
#include "keyframes/round_trip.h"
#include "keyframes/waits.h"
#include "m3g/render/graphics3d.h"
#include "support/catch.h"

namespace candybar {
namespace {

std::string keyframeOf(std::string_view scene) {
  const std::unique_ptr<Phone> phone = makeWaitsPhone(scene);
  for (Time time = Milliseconds(300); time == Milliseconds(300) || !phone->canSaveKeyframe();
       time += Milliseconds(1)) {
    advance(*phone, time);
  }
  return phone->saveKeyframe();
}

// Empty if it loads.
std::string refusalOf(const std::string& keyframe) {
  const std::unique_ptr<Phone> phone = makeWaitsPhone();
  try {
    phone->loadKeyframe(keyframe);
  } catch (const StateError& error) {
    return error.what();
  }
  phone->runFor(Milliseconds(20));
  return {};
}

std::string replaced(std::string bytes, std::string_view old, std::string_view other) {
  REQUIRE(bytes.find(old) != bytes.npos);
  return bytes.replace(bytes.find(old), old.size(), other);
}

}  // namespace

TEST_CASE("A keyframe that is not what this phone could have saved is refused with the reason",
          "[damage]") {
  const std::string keyframe = keyframeOf("threads");
  REQUIRE(refusalOf(keyframe).empty());
  CHECK_THAT(refusalOf(""), ContainsSubstring("cut short"));
  CHECK_THAT(refusalOf(keyframe.substr(0, keyframe.size() / 2)), ContainsSubstring("cut short"));
  CHECK_THAT(refusalOf("\xDD\xFF\xFF\xFF\xFF"), ContainsSubstring("cut short"));
  CHECK_THAT(refusalOf(std::string(100'000, '\x91')), ContainsSubstring("no MessagePack"));
  CHECK_THAT(refusalOf(replaced(keyframe, "version\x01", "version\x7F")),
             ContainsSubstring("later Candybar"));
  CHECK_THAT(refusalOf(replaced(keyframe, "frameCount", "frameCoun_")),
             ContainsSubstring("missing (at 'frameCount')"));
  CHECK_THAT(refusalOf(replaced(keyframe, "Java MIDlet", "Java Applet")),
             ContainsSubstring("unknown class"));
  CHECK_THAT(refusalOf(replaced(keyframe, "\x07Workers", "\x07Walkers")),
             ContainsSubstring("Walkers"));
  CHECK_THAT(refusalOf(replaced(keyframe, "awaitRequest", "awaitNothing")),
             ContainsSubstring("do not lead to a wait"));
}

TEST_CASE("A core object cannot pass for the class of its name in another API", "[damage]") {
  const auto refusalWith = [](std::string_view className) {
    const std::unique_ptr<Phone> phone = makeWaitsPhone();
    phone->loadKeyframe(keyframeOf("threads"));
    jvm::Vm& vm = static_cast<jvm::JavaGuest&>(phone->guest()).vm();
    const Ref<Object> core = &phone->platform().graphics3d();
    vm.peers().attach(vm.collector().newInstance(vm.loader().load(className)), core);
    return refusalOf(phone->saveKeyframe());
  };
  CHECK(refusalWith("javax/microedition/m3g/Graphics3D").empty());
  CHECK_THAT(refusalWith("com/mascotcapsule/micro3d/v3/Graphics3D"),
             ContainsSubstring("core side is of the wrong class"));
}

TEST_CASE("A keyframe with random changes is refused or runs", "[damage]") {
  const std::string_view scene = GENERATE("threads", "service", "listener");
  const std::string keyframe = keyframeOf(scene);
  std::mt19937 random(scene.size());
  int refused = 0;
  constexpr int trials = 150;
  for (int trial = 0; trial < trials; ++trial) {
    // A small number is one byte, so changing it mostly keeps the structure.
    std::string damaged = keyframe;
    std::size_t at = random() % damaged.size();
    while (damaged[at] < 1 || damaged[at] >= ' ') at = random() % damaged.size();
    damaged[at] = static_cast<char>(random() % 128);
    refused += refusalOf(damaged).empty() ? 0 : 1;
  }
  CHECK(refused > 0);
  CHECK(refused < trials);
}

}  // namespace candybar
