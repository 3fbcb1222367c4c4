// Ticker, Alert, AlertType, List, TextBox and Form.

#include "tables/screens.h"
#include "java/members.h"
#include "java/midp/lcdui.h"
#include "java/natives.h"
#include "lcdui/screens/text_box.h"

namespace candybar::jvm {
namespace {

class JavaItemStateListener final : public InJava<ItemStateListener> {
public:
  using InJava::InJava;
  void itemStateChanged(Item& item) override {
    callJava("itemStateChanged", "(Ljavax/microedition/lcdui/Item;)V", item);
  }
};

// It has no peer, because a MIDlet can make more of them than the five that the core has.
struct AlertTypeInstance : Instance {
  std::int32_t kind;

  Ref<AlertType> on(Display& display) const {
    return AlertType::of(display, static_cast<AlertType::Kind>(kind));
  }
};

bool hasKnownKind(const Loader& /*loader*/, const Instance& type) {
  const std::int32_t kind = static_cast<const AlertTypeInstance&>(type).kind;
  return kind >= 0 && kind <= static_cast<int>(AlertType::Kind::confirmation);
}

bool playAlertSound(const AlertTypeInstance& type, Display& display) {
  return type.on(display)->playSound(display);
}

void applyAlertType(Platform& platform, Alert& alert, const AlertTypeInstance* type) {
  alert.setType(type != nullptr ? type->on(*platform.display).get() : nullptr);
}

Ref<Alert> newAlert(Vm& vm, Display& display, std::optional<TextView> title,
                    std::optional<TextView> text, Image* image) {
  return new ResizedInJava<Alert>(vm, display, title, text, image, nullptr);
}

Ref<List> newList(Vm& vm, Display& display, std::optional<TextView> title, int type) {
  return new ResizedInJava<List>(vm, display, title, type);
}

Ref<TextBox> newTextBox(Vm& vm, Display& display, std::optional<TextView> title,
                        std::optional<TextView> text, int maxSize, int constraints) {
  return new ResizedInJava<TextBox>(vm, display, title, text, maxSize, constraints);
}

Ref<Form> newForm(Vm& vm, Display& display, std::optional<TextView> title) {
  return new ResizedInJava<Form>(vm, display, title);
}

void appendItems(Form& form, ObjectSpan items) {
  std::vector<Ref<Item>> peers;
  for (Instance* item : items) peers.emplace_back(&peerOf<Item>(notNull(item)));
  form.appendAll(peers);
}

void listenToItems(Vm& vm, Form& form, Instance* listener) {
  form.setItemStateListener(adaptOrNull<JavaItemStateListener>(vm, listener));
}

constexpr Native alertTypeNatives[] = {
    {"playSound", bound<playAlertSound>},
};

constexpr Native alertNatives[] = {
    {"init", constructs<newAlert>},
    {"applyType", bound<applyAlertType>},
    {"dismissCommand", bound<&Alert::dismissCommand>},
};

constexpr Native listNatives[] = {
    {"init", constructs<newList>},
    {"selectCommand", bound<&List::selectCommand>},
};

constexpr Native formNatives[] = {
    {"init", constructs<newForm>},
    {"appendAll", bound<appendItems>},
    {"append(Ljava/lang/String;", bound<&Form::appendString>},
    {"append(Ljavax/microedition/lcdui/Image;", bound<&Form::appendImage>},
    {"append(Ljavax/microedition/lcdui/Item;", bound<&Form::append>},
    {"setItemStateListener", bound<listenToItems>},
};

}  // namespace

NativeClasses screenClasses() {
  return {
      {"javax/microedition/lcdui/Ticker",
       nativesOf<tables::ticker<Java>, onlyInit<&Ticker::create>>},
      {"javax/microedition/lcdui/AlertType", nativesOf<tables::alertType<Java>, alertTypeNatives>},
      {"javax/microedition/lcdui/Alert", nativesOf<tables::alert<Java>, alertNatives>},
      {"javax/microedition/lcdui/List", nativesOf<tables::list<Java>, listNatives>},
      {"javax/microedition/lcdui/List", choiceNatives()},
      {"javax/microedition/lcdui/TextBox", onlyInit<newTextBox>},
      {"javax/microedition/lcdui/TextBox", textInputNatives()},
      {"javax/microedition/lcdui/Form", nativesOf<tables::form<Java>, formNatives>},
      {.name = "javax/microedition/lcdui/Alert",
       .subclass = {&Alert::info,
                    [](Vm& vm) -> Ref<Object> {
                      return newAlert(vm, *vm.platform().display, {}, {}, nullptr);
                    }}},
      {.name = "javax/microedition/lcdui/List",
       .subclass = {&List::info,
                    [](Vm& vm) -> Ref<Object> {
                      return newList(vm, *vm.platform().display, {}, Choice::IMPLICIT);
                    }}},
      {.name = "javax/microedition/lcdui/TextBox",
       .subclass = {&TextBox::info,
                    [](Vm& vm) -> Ref<Object> {
                      return newTextBox(vm, *vm.platform().display, {}, {}, 1, 0);
                    }}},
      {.name = "javax/microedition/lcdui/Form",
       .subclass = {&Form::info,
                    [](Vm& vm) -> Ref<Object> { return newForm(vm, *vm.platform().display, {}); }}},
      {.name = "javax/microedition/lcdui/ItemStateListener",
       .subclass = adapterClass<JavaItemStateListener>},
      {.name = "javax/microedition/lcdui/AlertType", .check = hasKnownKind},
  };
}

}  // namespace candybar::jvm
