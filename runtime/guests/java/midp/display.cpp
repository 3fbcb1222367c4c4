// Display, Displayable, Command, Canvas and GameCanvas.

#include "tables/display.h"
#include "java/members.h"
#include "java/midp/lcdui.h"
#include "java/natives.h"
#include "phone/midlet.h"

namespace candybar::jvm {
namespace {

class JavaCommandListener final : public InJava<CommandListener> {
public:
  using InJava::InJava;
  void commandAction(Command& command, Displayable& displayable) override {
    callJava("commandAction",
             "(Ljavax/microedition/lcdui/Command;Ljavax/microedition/lcdui/Displayable;)V", command,
             displayable);
  }
};

template <class Base>
class JavaCanvas final : public SurfaceInJava<Base> {
public:
  using SurfaceInJava<Base>::SurfaceInJava;

private:
  void paint(Graphics& g) override {
    this->callJava("paint", "(Ljavax/microedition/lcdui/Graphics;)V", g);
  }
};

Display& displayOfPhone(Platform& platform) {
  return *platform.display;
}

Display& displayOfMidlet(Platform& platform, const Midlet* midlet) {
  if (midlet == nullptr && !platform.givesDisplayToNull()) throwNullArgument();
  return *platform.display;
}

Ref<Canvas> newCanvas(Vm& vm) {
  return new JavaCanvas<Canvas>(vm, *vm.platform().display);
}

Ref<GameCanvas> newGameCanvas(Vm& vm, bool suppressKeyEvents) {
  return new JavaCanvas<GameCanvas>(vm, *vm.platform().display, suppressKeyEvents);
}

void listenToCommands(Vm& vm, Displayable& displayable, Instance* listener) {
  displayable.setCommandListener(adaptOrNull<JavaCommandListener>(vm, listener));
}

constexpr Native displayNatives[] = {
    {"getDisplay", bound<displayOfMidlet>},
    {"ofPhone", bound<displayOfPhone>},
};

constexpr Native displayableNatives[] = {
    {"setCommandListener", bound<listenToCommands>},
    {"getTitle", bound<interned<Displayable, &Displayable::getTitle>>},
};

constexpr Native commandNatives[] = {
    {"init", constructs<&Command::createWithLongLabel>},
    {"getLabel", bound<interned<Command, &Command::getLabel>>},
};

}  // namespace

NativeClasses displayClasses() {
  return {
      {"javax/microedition/lcdui/Display", nativesOf<tables::display<Java>, displayNatives>,
       &Display::info},
      {"javax/microedition/lcdui/Displayable",
       nativesOf<tables::displayable<Java>, displayableNatives>},
      {"javax/microedition/lcdui/Command", nativesOf<tables::command<Java>, commandNatives>,
       &Command::info},
      {"javax/microedition/lcdui/Canvas", nativesOf<tables::canvas<Java>, onlyInit<newCanvas>>},
      {"javax/microedition/lcdui/game/GameCanvas",
       nativesOf<tables::gameCanvas<Java>, onlyInit<newGameCanvas>>},
      {.name = "javax/microedition/lcdui/Canvas",
       .subclass = {&Canvas::info, [](Vm& vm) -> Ref<Object> { return newCanvas(vm); }}},
      {.name = "javax/microedition/lcdui/game/GameCanvas",
       .subclass = {&GameCanvas::info,
                    [](Vm& vm) -> Ref<Object> { return newGameCanvas(vm, false); }}},
      {.name = "javax/microedition/lcdui/CommandListener",
       .subclass = adapterClass<JavaCommandListener>},
  };
}

}  // namespace candybar::jvm
