#include <random>

#include "media/studio.h"

namespace candybar {
namespace {

// Lua for a string of any bytes.
std::string luaString(std::string_view bytes) {
  std::string text = "'";
  for (const char byte : bytes) text += '\\' + std::to_string(static_cast<unsigned char>(byte));
  return text + "'";
}

// A MIDlet that does random things to sounds of every format, and prints all that it can see.
std::string busyMidlet() {
  const Sine sine{.seconds = 0.15, .rate = 11'025};
  std::string files;
  for (const std::string& file : {wavFile(sine), mp3File(sine), amrFile(300, 0.1),
                                  midiFile({midiNoteTrack(64)}), bytesOf({-2, 1, 60, 2, 67, 3})}) {
    files += luaString(file) + ", ";
  }
  return "local files = {" + files + R"(}
    local players = {}
    for step = 1, 200 do
      local i = math.random(#files)
      if not players[i] or math.random(8) == 1 then
        players[i] = midp.Manager.createPlayer(files[i], nil)
        players[i]:setLoopCount(math.random(3))
        players[i]:realize()
        players[i]:addPlayerListener(function(_, event)
          print(midp.System.currentTimeMillis(), i, event, collectgarbage("count"))
        end)
      end
      local player, action = players[i], math.random(8)
      if action <= 3 then player:start()
      elseif action == 4 then player:stop()
      elseif action == 5 then player:setMediaTime(math.random(200000))
      elseif action == 6 then player:getControl("VolumeControl"):setLevel(math.random(100))
      elseif action == 7 then midp.Manager.playTone(math.random(40, 90), math.random(80), 80)
      else midp.System.gc() end
      midp.Thread.sleep(math.random(0, 20))
    end)";
}

TEST_CASE("The same run gives the same samples however it is cut into pieces") {
  const std::string midlet = busyMidlet();
  Studio whole(midlet);
  whole.runTo(3000);
  REQUIRE(whole.test.failures.empty());
  CHECK(whole.frames.size() == 3 * sampleRate);
  CHECK(peakOf(whole.frames) > 0.5);

  Studio pieces(midlet);
  std::mt19937 random(1);
  while (pieces.test.phone.now() < Milliseconds(2990)) {
    pieces.test.phone.runFor(Time(random() % (random() % 2 == 0 ? 30 : 3000)));
    pieces.mixer().render();
  }
  pieces.runTo(3000);
  CHECK((pieces.frames == whole.frames));
}

TEST_CASE("A MIDlet sees the same events and memory whether or not anyone listens") {
  const std::string midlet = busyMidlet();
  Studio heard(midlet);
  Studio unheard(midlet);
  unheard.mixer().detach();
  for (int time = 50; time <= 3000; time += 50) {
    heard.runTo(time);
    unheard.runTo(time);
    REQUIRE(heard.heap().used() == unheard.heap().used());
    REQUIRE(heard.mixer().isSounding() == unheard.mixer().isSounding());
  }
  CHECK_THAT(heard.test.output, ContainsSubstring("endOfMedia"));
  CHECK(heard.test.output == unheard.test.output);
  CHECK(unheard.frames.empty());
}

TEST_CASE("An output that skips or joins late hears what is playing by then") {
  Studio studio;
  studio.mixer().detach();
  const auto player = studio.load(bytesOf({-2, 1, 57, 16, 69, 16}));
  player->setLoopCount(-1);
  player->start();
  studio.runTo(60'600);
  studio.listen();
  studio.runTo(60'700);
  CHECK(inTune(pitchOf(studio.between(10, 100)), 440));

  studio.test.play("", 61'100);
  studio.mixer().skip();
  studio.runTo(61'200);
  CHECK(studio.frames.size() == sampleRate / 5);
  CHECK(inTune(pitchOf(studio.between(110, 200)), 220));
}

TEST_CASE("A loop has no gap") {
  Studio studio;
  const auto player = studio.load(wavFile({.hertz = 500, .seconds = 0.02, .rate = 8000}));
  player->setLoopCount(-1);
  player->start();
  studio.runTo(500);
  CHECK(noiseBesides(studio.between(100, 500), 500) < -60);
}

TEST_CASE("Stopping, resuming, seeking, muting and ending do not click") {
  Studio studio;
  // It ends on a crest. Undisturbed, it moves by at most 0.013 in a frame.
  const auto player = studio.play(wavFile({.hertz = 100, .seconds = 0.2025, .level = 0.9}), 12);
  const Ref<Control> control = player->getControl("VolumeControl");
  player->stop();
  studio.runTo(30);
  player->start();
  studio.runTo(50);
  player->setMediaTime(57'500);
  studio.runTo(70);
  volumeOf(control).setMute(true);
  studio.runTo(90);
  volumeOf(control).setMute(false);
  studio.runTo(300);
  CHECK(near(endOf(studio.frames), 195, 1));
  CHECK(largestStepOf(studio.frames) < 0.03);
}

TEST_CASE("Loud sounds together are turned down, not clipped, and the volume comes back") {
  Studio studio;
  const std::string loud = wavFile({.hertz = 500, .level = 0.9});
  for (int i = 0; i < 4; ++i) studio.load(loud)->start();
  studio.runTo(1500);
  CHECK(peakOf(studio.between(100, 400)) > 0.95);
  CHECK(noiseBesides(studio.between(100, 400), 500) < -45);

  studio.play(loud, 1700);
  CHECK(near(peakOf(studio.between(1550, 1700)), 0.9, 0.01));
}

TEST_CASE("The phone is sounding exactly while something audible plays") {
  Studio studio;
  studio.mixer().detach();
  CHECK_FALSE(studio.mixer().isSounding());
  studio.mixer().playTone(60, 100, 0);
  CHECK_FALSE(studio.mixer().isSounding());
  studio.mixer().playTone(60, 100, 50);
  studio.runTo(99);
  CHECK(studio.mixer().isSounding());
  studio.runTo(100);
  CHECK_FALSE(studio.mixer().isSounding());

  const auto player = studio.play(wavFile({}), 200);
  studio.test.act("pause");
  CHECK(studio.mixer().isSounding());
  volumeOf(player->getControl("VolumeControl")).setMute(true);
  CHECK_FALSE(studio.mixer().isSounding());
  volumeOf(player->getControl("VolumeControl")).setMute(false);
  studio.runTo(599);
  CHECK(studio.mixer().isSounding());
  studio.runTo(600);
  CHECK_FALSE(studio.mixer().isSounding());
}

TEST_CASE("The thread for players' events comes with the first player, and is the phone's own") {
  Studio studio("midp.Manager.playTone(60, 100, 50)");
  studio.runTo(10);
  const Scheduler& scheduler = studio.test.phone.machine().scheduler;
  const std::size_t before = scheduler.threads().size();
  studio.play(wavFile({}), 20);
  studio.play(wavFile({}), 30);
  CHECK(scheduler.threads().size() == before + 1);
  CHECK_FALSE(scheduler.threads().back()->belongsToMidlet());
}

}  // namespace
}  // namespace candybar
