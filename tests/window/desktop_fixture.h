// The built program in a real window, on an X server of the test's own.
#pragma once

#include <functional>
#include <optional>

#include "base/geometry.h"
#include "support/process.h"

namespace candybar {

// Waits some seconds at most, and says whether the condition came to hold.
bool eventually(const std::function<bool()>& holds);

// A Lua suite whose 100x80 Canvas prints its keys, touches and transitions. It is blue with a
// red pixel at (1, 1), and green while FIRE is down. `extra` may add to `Screen` and `App`.
std::string echoSuite(std::string_view extra = {});

// The value of one field of a --stats file.
std::string statOf(const std::filesystem::path& file, const std::string& name);

class TestDesktop {
public:
  TestDesktop();
  ~TestDesktop();

  // The program's current folder and home.
  ScratchFolder folder;

  // Starts the program, waits for its window, and gives that the keyboard.
  void open(std::vector<std::string> arguments, std::vector<std::string> environment = {});
  Process& program() { return *program_; }

  // Ends the program as Ctrl+C does.
  ProcessResult interrupt();

  // Runs xdotool with these words, of which WINDOW stands for the program's.
  std::string xdotool(std::string_view words) const;

  void click(Point point) const;

  std::string title() const { return xdotool("getwindowname WINDOW"); }
  bool awaitTitle(std::string_view part) const;
  Rect bounds() const;

  // What the X server shows at a point of the window, as 0xRRGGBB.
  unsigned pixel(Point point) const;
  bool awaitPixel(Point point, unsigned color) const;

private:
  ScratchFolder frameBuffer_;
  Process server_;
  std::string display_;
  std::optional<Process> program_;
  std::string window_;
};

constexpr unsigned echoBlue = 0x0000FF;
constexpr unsigned echoGreen = 0x00FF00;
constexpr unsigned echoRed = 0xFF0000;

// A desktop on which the echo suite is playing at three times its size.
struct EchoDesktop : TestDesktop {
  explicit EchoDesktop(std::vector<std::string> options = {}, std::string_view extra = {});

  bool prints(std::string_view text) { return program().awaitOutput(text); }

  // In a window of 480x640.
  void openMenu();
  void openSettingsTab();
};

}  // namespace candybar
