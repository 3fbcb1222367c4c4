// Item and its subclasses.

#include "tables/items.h"
#include "java/members.h"
#include "java/midp/lcdui.h"
#include "java/natives.h"
#include "lcdui/items/choice_group.h"

namespace candybar::jvm {
namespace {

class JavaItemCommandListener final : public InJava<ItemCommandListener> {
public:
  using InJava::InJava;
  void commandAction(Command& command, Item& item) override {
    callJava("commandAction",
             "(Ljavax/microedition/lcdui/Command;Ljavax/microedition/lcdui/Item;)V", command, item);
  }
};

class JavaCustomItem final : public SurfaceInJava<CustomItem> {
public:
  using SurfaceInJava::SurfaceInJava;

private:
  int getMinContentWidth() override { return callJava<int>("getMinContentWidth", "()I"); }
  int getMinContentHeight() override { return callJava<int>("getMinContentHeight", "()I"); }
  int getPrefContentWidth(int height) override {
    return callJava<int>("getPrefContentWidth", "(I)I", height);
  }
  int getPrefContentHeight(int width) override {
    return callJava<int>("getPrefContentHeight", "(I)I", width);
  }
  void paint(Graphics& g, Size size) override {
    callJava("paint", "(Ljavax/microedition/lcdui/Graphics;II)V", g, size);
  }
  void traverseOut() override { callJava("traverseOut", "()V"); }

  bool traverse(int direction, Size viewport, Rect& visible) override {
    const Scope scope(vm());
    Array<int>& array = vm().newArray<int>(4);
    int* sides = array.data();
    std::ranges::copy(std::array{visible.x, visible.y, visible.width, visible.height}, sides);
    const bool stays = callJava<bool>("traverse", "(III[I)Z", direction, viewport, array);
    visible = {sides[0], sides[1], sides[2], sides[3]};
    return stays;
  }
};

Ref<CustomItem> newCustomItem(Vm& vm, Display& display, std::optional<TextView> label) {
  return new JavaCustomItem(vm, display, label);
}

void listenToItemCommands(Vm& vm, Item& item, Instance* listener) {
  item.setItemCommandListener(adaptOrNull<JavaItemCommandListener>(vm, listener));
}

bool fieldHasTime(const DateField& field) {
  return field.getDate().has_value();
}

std::int64_t timeOfField(const DateField& field) {
  return field.getDate().value_or(0);
}

void setTimeOfField(DateField& field, bool isSet, std::int64_t time) {
  field.setDate(isSet ? std::optional(time) : std::nullopt);
}

constexpr Native itemNatives[] = {
    {"getLabel", bound<interned<Item, &Item::getLabel>>},
    {"setItemCommandListener", bound<listenToItemCommands>},
};

constexpr Native dateFieldNatives[] = {
    {"init", constructs<&DateField::createInZone>},
    {"hasTime", bound<fieldHasTime>},
    {"getTime", bound<timeOfField>},
    {"setTime", bound<setTimeOfField>},
};

}  // namespace

NativeClasses itemClasses() {
  return {
      {"javax/microedition/lcdui/Item", nativesOf<tables::item<Java>, itemNatives>},
      {"javax/microedition/lcdui/StringItem",
       nativesOf<tables::stringItem<Java>, onlyInit<&StringItem::create>>, &StringItem::info},
      {"javax/microedition/lcdui/ImageItem",
       nativesOf<tables::imageItem<Java>, onlyInit<&ImageItem::create>>, &ImageItem::info},
      {"javax/microedition/lcdui/Spacer",
       nativesOf<tables::spacer<Java>, onlyInit<&Spacer::create>>},
      {"javax/microedition/lcdui/Gauge", nativesOf<tables::gauge<Java>, onlyInit<&Gauge::create>>},
      {"javax/microedition/lcdui/DateField", nativesOf<tables::dateField<Java>, dateFieldNatives>},
      {"javax/microedition/lcdui/TextField", onlyInit<&TextField::create>},
      {"javax/microedition/lcdui/TextField", textInputNatives()},
      {"javax/microedition/lcdui/ChoiceGroup", onlyInit<&ChoiceGroup::create>},
      {"javax/microedition/lcdui/ChoiceGroup", choiceNatives()},
      {"javax/microedition/lcdui/CustomItem",
       nativesOf<tables::customItem<Java>, onlyInit<newCustomItem>>},
      {.name = "javax/microedition/lcdui/CustomItem",
       .subclass = {&CustomItem::info,
                    [](Vm& vm) -> Ref<Object> {
                      return newCustomItem(vm, *vm.platform().display, {});
                    }}},
      {.name = "javax/microedition/lcdui/ItemCommandListener",
       .subclass = adapterClass<JavaItemCommandListener>},
  };
}

}  // namespace candybar::jvm
