// Drives a phone from another program: first with a MIDlet in C++, and then with each suite, in
// Lua or Java, that the command line names.

#include <cstdio>
#include <exception>

#include "graphics/graphics.h"
#include "launch/launch.h"
#include "lcdui/canvas.h"
#include "lcdui/display.h"

using namespace candybar;

// Black, until a key turns it yellow.
class Lamp final : public Canvas {
public:
  explicit Lamp(Display& display) : Canvas(display) {}

  void keyPressed(int /*keyCode*/) override {
    color_ = 0xFFE066;
    repaint();
  }

  void paint(Graphics& g) override {
    g.setColor(color_);
    g.fillRect({0, 0, getWidth(), getHeight()});
  }

private:
  int color_ = 0;
};

class LampMidlet final : public Midlet {
public:
  explicit LampMidlet(Platform& platform) : Midlet(platform), lamp_(new Lamp(*platform.display)) {}

  void startApp() override { platform().display->setCurrent(lamp_.get()); }

private:
  Ref<Lamp> lamp_;
};

// Taps FIRE during one emulated second, and says what came of it.
void drive(const std::string& name, Phone& phone) {
  phone.send({Milliseconds(500), Verb::press, Key::fire});
  phone.send({Milliseconds(550), Verb::release, Key::fire});
  phone.runFor(std::chrono::seconds(1));
  std::printf("%s: %d frames, %d errors, first pixel %08X\n", name.c_str(),
              static_cast<int>(phone.frameCount()), phone.errorCount(), phone.screen().pixels()[0]);
}

int main(int argc, char** argv) {
  Phone lamp({}, {}, nativeGuest([](Platform& platform) { return new LampMidlet(platform); }));
  drive("Lamp", lamp);

  try {
    for (int i = 1; i < argc; ++i) {
      const Launch launch({.suite = argv[i]});
      drive(launch.title, *launch.makePhone());
    }
  } catch (const std::exception& error) {  // The suite is missing or unusable.
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}
