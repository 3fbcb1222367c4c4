#pragma once

#include "support/catch.h"
#include "support/test_phone.h"

namespace candybar {

// A phone that has run a Lua script which builds screens. The classes of `midp` are globals there,
// `log` is a listener that prints the label of what it is given, and `show(screen)` makes one
// current.
class ScreenPhone {
public:
  explicit ScreenPhone(std::string_view script, Size screen = {240, 320}, bool strict = true);

  // Checks that the script had no error, and that nothing is leaked.
  ~ScreenPhone();

  // Each of these returns what was printed meanwhile, with spaces between the lines and values.

  // Taps keys, given by their names with spaces between.
  std::string keys(std::string_view names);
  std::string type(std::string_view text);
  std::string tap(int x, int y);
  std::string drag(Point from, Point to);
  std::string hold(std::string_view key, int milliseconds);
  std::string act(std::string_view action);
  std::string wait(int milliseconds);

  // Runs Lua statements on the event thread, and prints what they return.
  std::string run(std::string_view code);
  std::string eval(std::string_view expressions) {
    return run("return " + std::string(expressions));
  }

  // The simple name of the exception that the statements throw, or "nothing".
  std::string thrownBy(std::string_view code);

  Phone& phone() { return test.phone; }
  bool isIdle() const { return test.phone.nextActivity() == never; }
  bool wantsText();

  TestPhone test;

private:
  std::string takeOutput();
};

}  // namespace candybar
