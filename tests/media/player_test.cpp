#include <fmt/core.h>

#include <functional>

#include "base/limits.h"
#include "media/studio.h"

namespace candybar {
namespace {

using Events = std::vector<std::string>;

// It lasts half a second.
const std::string beep = bytesOf({ToneControl::VERSION, 1, 69, 16});

// Writes down each event, as "when: name mediaTime" in milliseconds.
class EventLog final : public PlayerListener {
public:
  static Ref<EventLog> attach(Studio& studio, Player& player) {
    Ref<EventLog> log = new EventLog(studio);
    player.addPlayerListener(log);
    return log;
  }

  void playerUpdate(Player& player, std::string_view event, const PlayerEventData& data) override {
    events.push_back(fmt::format("{}: {}", toMilliseconds(phone_.now()), event));
    if (data.mediaTime) events.back() += fmt::format(" {}", *data.mediaTime / 1000);
    if (react) react(player, event);
  }

  Events events;
  std::function<void(Player&, std::string_view)> react;

private:
  explicit EventLog(Studio& studio) : PlayerListener(studio.heap()), phone_(studio.test.phone) {}

  const Phone& phone_;
};

Ref<Player> playerIn(Studio& studio, int state) {
  Ref<Player> player = studio.load(beep);
  if (state == Player::REALIZED) player->realize();
  if (state == Player::PREFETCHED) player->prefetch();
  if (state == Player::STARTED) player->start();
  if (state == Player::CLOSED) player->close();
  return player;
}

TEST_CASE("Every call leads from every state to the one that MIDP names") {
  constexpr int refused = -1;
  constexpr int states[] = {100, 200, 300, 400, 0};
  const struct {
    std::function<void(Player&)> call;
    int results[5];
  } rows[] = {
      {&Player::realize, {200, 200, 300, 400, refused}},
      {&Player::prefetch, {300, 300, 300, 400, refused}},
      {&Player::start, {400, 400, 400, 400, refused}},
      {&Player::stop, {100, 200, 300, 300, refused}},
      {&Player::deallocate, {100, 200, 200, 200, refused}},
      {&Player::close, {0, 0, 0, 0, 0}},
      {&Player::getDuration, {100, 200, 300, 400, refused}},
      {&Player::getMediaTime, {100, 200, 300, 400, refused}},
      {&Player::getContentType, {refused, 200, 300, 400, refused}},
      {&Player::getControls, {refused, 200, 300, 400, refused}},
      {[](Player& p) { p.getControl("None"); }, {refused, 200, 300, 400, refused}},
      {[](Player& p) { p.setMediaTime(0); }, {refused, 200, 300, 400, refused}},
      {[](Player& p) { p.setLoopCount(2); }, {100, 200, 300, refused, refused}},
      {[](Player& p) { p.addPlayerListener(nullptr); }, {100, 200, 300, 400, refused}},
      {[](Player& p) { p.removePlayerListener(nullptr); }, {100, 200, 300, 400, refused}},
      {[](Player& p) { p.getControl("ToneControl")->as<ToneControl>()->setSequence(beep); },
       {refused, 200, refused, refused, refused}},
  };
  Studio studio;
  for (const auto& row : rows) {
    for (int column = 0; column < 5; ++column) {
      CAPTURE(&row - rows, states[column]);
      const Ref<Player> player = playerIn(studio, states[column]);
      if (row.results[column] == refused) {
        CHECK_THROWS_AS(row.call(*player), IllegalStateException);
        CHECK(player->getState() == states[column]);
      } else {
        row.call(*player);
        CHECK(player->getState() == row.results[column]);
      }
    }
  }
}

TEST_CASE("A player resumes after stop, and rewinds after the end") {
  Studio studio;
  studio.runTo(100);
  const auto player = studio.load(beep);
  const auto log = EventLog::attach(studio, *player);
  player->start();
  CHECK(log->events.empty());
  studio.runTo(300);
  player->stop();
  studio.runTo(400);
  CHECK(player->getMediaTime() == 200'000);
  player->start();
  studio.runTo(800);
  CHECK(player->getState() == Player::PREFETCHED);
  CHECK(player->getMediaTime() == 500'000);
  player->start();
  player->deallocate();
  player->close();
  studio.runTo(900);
  CHECK(log->events == Events{"100: started 0", "300: stopped 200", "400: started 200",
                              "700: endOfMedia 500", "800: started 0", "800: stopped 0",
                              "800: closed"});
}

TEST_CASE("Each pass posts its end and each restart its start, across a stop too") {
  Studio studio;
  const auto player = studio.load(beep);
  const auto log = EventLog::attach(studio, *player);
  player->setLoopCount(3);
  player->start();
  studio.runTo(600);
  player->stop();
  player->start();
  studio.runTo(2000);
  CHECK(log->events == Events{"0: started 0", "500: endOfMedia 500", "500: started 0",
                              "600: stopped 100", "600: started 100", "1000: endOfMedia 500",
                              "1000: started 0", "1500: endOfMedia 500"});
  CHECK(near(endOf(studio.frames), 1500, 1));

  player->start();
  studio.runTo(4000);
  CHECK(log->events.back() == "3500: endOfMedia 500");
}

TEST_CASE("A loop count is 1 or more, or -1") {
  Studio studio;
  const auto player = studio.load(beep);
  CHECK_THROWS_AS(player->setLoopCount(0), IllegalArgumentException);
  CHECK_THROWS_AS(player->setLoopCount(-2), IllegalArgumentException);
  player->setLoopCount(INT32_MAX);
  player->start();
  studio.runTo(1250);
  CHECK(player->getMediaTime() == 250'000);
}

TEST_CASE("The media time is kept within the sound, and moves the end") {
  Studio studio;
  const auto player = playerIn(studio, Player::REALIZED);
  CHECK(player->setMediaTime(INT64_MAX) == 500'000);
  CHECK(player->setMediaTime(INT64_MIN) == 0);
  const auto log = EventLog::attach(studio, *player);
  player->start();
  studio.runTo(100);
  CHECK(player->setMediaTime(450'000) == 450'000);
  studio.runTo(300);
  CHECK(log->events == Events{"0: started 0", "150: endOfMedia 500"});
  CHECK(near(endOf(studio.frames), 150, 1));
}

TEST_CASE("An endless loop with no listener leaves the phone idle, and keeps its time") {
  Studio studio;
  studio.mixer().detach();
  const auto player = studio.load(beep);
  player->setLoopCount(-1);
  player->start();
  CHECK(studio.test.play("", 86'400'123) == Phone::Stop::idle);
  CHECK(player->getMediaTime() == 123'000);

  const auto log = EventLog::attach(studio, *player);
  studio.runTo(86'400'600);
  CHECK(log->events == Events{"86400500: endOfMedia 500", "86400500: started 0"});
  player->removePlayerListener(log.get());
  CHECK(studio.test.play("", 86'500'000) == Phone::Stop::idle);
}

TEST_CASE("An empty sound that loops for ever lets time pass") {
  Studio studio;
  const auto player = studio.load(midiFile({""}));
  const auto log = EventLog::attach(studio, *player);
  player->setLoopCount(-1);
  player->start();
  studio.runTo(100);
  CHECK(near(log->events.size(), 200, 2));
}

TEST_CASE("A listener can start its player again, and is not called inside that") {
  Studio studio;
  const auto player = studio.load(beep);
  const auto log = EventLog::attach(studio, *player);
  log->react = [&](Player& ended, std::string_view event) {
    if (event != PlayerListener::END_OF_MEDIA) return;
    ended.start();
    log->events.emplace_back("returned");
  };
  player->start();
  studio.runTo(600);
  CHECK(log->events == Events{"0: started 0", "500: endOfMedia 500", "returned", "500: started 0"});
}

TEST_CASE("A slow listener delays events, but not states, and loses no order") {
  Studio studio;
  const auto slow = studio.load(beep);
  const auto other = studio.load(bytesOf({ToneControl::VERSION, 1, 69, 8}));
  const auto log = EventLog::attach(studio, *slow);
  other->addPlayerListener(log);
  log->react = [&](Player&, std::string_view) {
    if (log->events.size() == 1) studio.test.phone.machine().scheduler.sleep(1000);
  };
  slow->start();
  other->start();
  studio.runTo(600);
  CHECK(slow->getState() == Player::PREFETCHED);
  studio.runTo(1100);
  CHECK(log->events ==
        Events{"0: started 0", "1000: started 0", "1000: endOfMedia 250", "1000: endOfMedia 500"});
}

TEST_CASE("Only so many events wait for a listener") {
  Studio studio;
  const auto player = studio.load(beep);
  const auto log = EventLog::attach(studio, *player);
  for (std::size_t i = 0; i < limits::playerEvents; ++i) {
    player->start();
    player->stop();
  }
  studio.runTo(1000);
  CHECK(log->events.size() == limits::playerEvents);
}

TEST_CASE("A player past the limit cannot start until another stops") {
  Studio studio;
  for (int i = 0; i < limits::soundsAtOnce; ++i) studio.load(beep)->start();
  const auto extra = studio.load(beep);
  CHECK_THROWS_AS(extra->start(), MediaException);
  CHECK(extra->getState() == Player::PREFETCHED);
  studio.mixer().detach();
  studio.runTo(500);
  CHECK_NOTHROW(extra->start());
}

TEST_CASE("The volume control scales the sound, keeps its level when muted, and tells of changes") {
  Studio studio;
  const auto player = studio.play(beep, 100);
  const auto log = EventLog::attach(studio, *player);
  const Ref<Control> control = player->getControl("VolumeControl");
  CHECK(control == player->getControl("javax.microedition.media.control.VolumeControl"));
  VolumeControl& volume = volumeOf(control);
  CHECK(volume.setLevel(1000) == 100);
  CHECK(volume.setLevel(25) == 25);
  studio.runTo(200);
  volume.setMute(true);
  studio.runTo(300);
  CHECK(volume.getLevel() == 25);
  CHECK(near(peakOf(studio.between(110, 200)), peakOf(studio.between(0, 100)) / 4, 0.001));
  CHECK(peakOf(studio.between(210, 300)) == 0);
  CHECK(log->events == Events{"100: volumeChanged", "200: volumeChanged"});
}

}  // namespace
}  // namespace candybar
