// A MIDlet and canvases in C++ whose callbacks a test fills in.
#pragma once

#include <functional>

#include "lcdui/display.h"
#include "lcdui/game_canvas.h"
#include "support/test_phone.h"

namespace candybar {

using Calls = std::vector<std::string>;

class App final : public Midlet {
public:
  struct Behaviour {
    std::function<void(App&)> construct = [](App&) {};
    std::function<void(App&)> start = [](App&) {};
    std::function<void(App&)> pause = [](App&) {};
    std::function<void(App&, bool)> destroy = [](App&, bool) {};
  };

  static GuestFactory guest(const Behaviour& behaviour) {
    return nativeGuest([behaviour](Platform& platform) {
      const Ref<App> app = new App(platform, behaviour);
      behaviour.construct(*app);
      return Ref<Midlet>(app);
    });
  }

  App(Platform& platform, Behaviour behaviour)
      : Midlet(platform), behaviour_(std::move(behaviour)) {}

  Display& display() const { return *platform().display; }
  Scheduler& scheduler() const { return platform().machine.scheduler; }

  void later(std::int64_t delay, const std::function<void()>& action) {
    scheduler().spawn(Thread::Role::guest, "", [this, delay, action] {
      scheduler().sleep(delay);
      action();
    });
  }

private:
  void startApp() override { behaviour_.start(*this); }
  void pauseApp() override { behaviour_.pause(*this); }
  void destroyApp(bool unconditional) override { behaviour_.destroy(*this, unconditional); }

  Behaviour behaviour_;
};

class PlainCanvas final : public Canvas {
public:
  explicit PlainCanvas(Display& display) : Canvas(display) {}

  std::function<void(Graphics&)> painting = [](Graphics&) {};
  std::function<void(int)> pressing = [](int) {};
  std::vector<Rect> clips;

private:
  void paint(Graphics& g) override {
    clips.push_back(g.clip());
    painting(g);
  }
  void keyPressed(int code) override { pressing(code); }
};

class PlainGameCanvas final : public GameCanvas {
public:
  PlainGameCanvas(Display& display, bool suppress) : GameCanvas(display, suppress) {}
};

// A started phone that shows one canvas.
template <class Screen>
struct Showing {
  template <class... Arguments>
  explicit Showing(Arguments... arguments)
      : test(App::guest({})), canvas(new Screen(display(), arguments...)) {
    display().setCurrent(canvas.get());
    test.play("", 100);
    test.callbacks.clear();
  }

  Display& display() { return *test.phone.platform().display; }

  // Runs code on a thread of its own, and lets a second pass.
  void onThread(const std::function<void()>& code) {
    test.phone.machine().scheduler.spawn(Thread::Role::guest, "", code);
    test.phone.runFor(std::chrono::seconds(1));
  }

  TestPhone test;
  Ref<Screen> canvas;
};

}  // namespace candybar
