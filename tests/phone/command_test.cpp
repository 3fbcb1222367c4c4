#include "phone/app.h"
#include "support/catch.h"

namespace candybar {
namespace {

struct WithCommands : Showing<PlainCanvas> {
  struct Listener final : CommandListener {
    explicit Listener(Heap& heap) : CommandListener(heap) {}
    void commandAction(Command& command, Displayable& /*screen*/) override {
      picked.push_back(toUtf8(command.getLabel()));
    }
    Calls picked;
  };

  WithCommands() { canvas->setCommandListener(listener); }

  void add(TextView label, int type, int priority) {
    canvas->addCommand(Command::create(canvas->heap(), label, type, priority));
  }

  Ref<Listener> listener = new Listener(canvas->heap());
};

TEST_CASE(
    "A retreat goes on the right soft key, and a soft key with no command reaches the canvas") {
  WithCommands shown;
  shown.add(u"Exit", Command::EXIT, 1);
  shown.test.play("200 tap SOFT2\n300 tap SOFT1", 400);
  CHECK(shown.listener->picked == Calls{"Exit"});
  CHECK(shown.test.callbacks.back() == "keyReleased -6");
  CHECK(std::ranges::count(shown.test.callbacks, "keyReleased -7") == 0);
}

TEST_CASE("Further commands make a menu by priority, which hides the canvas while it is open") {
  WithCommands shown;
  shown.add(u"Help", Command::HELP, 5);
  shown.add(u"Play", Command::OK, 1);
  shown.add(u"Back", Command::BACK, 9);
  shown.test.act("tap NUM0");
  const std::uint64_t before = shown.test.phone.screen().hash();

  shown.test.act("tap SOFT1");
  CHECK_FALSE(shown.canvas->isShown());
  CHECK(shown.test.phone.screen().hash() != before);
  shown.test.act("tap SOFT2");
  CHECK(shown.canvas->isShown());
  CHECK(shown.test.phone.screen().hash() == before);

  for (const char* action :
       {"tap SOFT1", "tap FIRE", "tap SOFT1", "tap UP", "tap SOFT1", "touch 200 315"}) {
    shown.test.act(action);
  }
  CHECK(shown.listener->picked == Calls{"Play", "Help", "Back"});
}

TEST_CASE("Commands take a bar from the canvas, except in full screen, where they still work") {
  WithCommands shown;
  shown.add(u"OK", Command::OK, 1);
  const int height = shown.canvas->getHeight();
  CHECK(height < 320);
  shown.test.phone.runFor(Milliseconds(100));
  CHECK(shown.canvas->clips.back().height == height);

  shown.canvas->setFullScreenMode(true);
  shown.test.act("tap SOFT1");
  CHECK(shown.canvas->clips.back().height == 320);
  CHECK(shown.test.callbacks == Calls{"sizeChanged 240x" + std::to_string(height),
                                      "sizeChanged 240x320", "commandAction OK"});
}

TEST_CASE("A script picks a command by its label, and is told which there are") {
  WithCommands shown;
  shown.add(u"New game", Command::OK, 1);
  shown.test.act("command new GAME");
  shown.test.act("command Quit");
  CHECK(shown.listener->picked == Calls{"New game"});
  CHECK(shown.test.rejections == Calls{"there is no command 'Quit': the screen has 'New game'"});
  CHECK_THROWS_AS(shown.add(u"x", 9, 1), IllegalArgumentException);
}

}  // namespace
}  // namespace candybar
