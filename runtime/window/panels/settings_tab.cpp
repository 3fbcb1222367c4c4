#include "window/panels/settings_tab.h"

#include <algorithm>

#include "system/device.h"
#include "window/panels/widgets.h"

namespace candybar::window {
namespace {

void beginSection(const char* heading) {
  ImGui::Spacing();
  showText(heading, Gui::Face::bold, palette::accent);
}

// The usual values of a setting. `candybar config` takes any other.
void chooseFrom(Settings& settings, const char* label, std::string_view name,
                const std::vector<std::string>& values) {
  const SettingInfo& setting = *std::ranges::find(SettingInfo::all(), name, &SettingInfo::name);
  const std::string current = setting.format(settings);
  if (!ImGui::BeginCombo(label, current.c_str(), ImGuiComboFlags_HeightLarge)) return;
  for (const std::string& value : values) {
    if (ImGui::Selectable(value.c_str(), value == current)) setting.parse(settings, value);
  }
  ImGui::EndCombo();
}

void chooseScale(int& scale) {
  const auto labelFor = [](int value) {
    return value == 0 ? "fit the desktop" : "×" + std::to_string(value);
  };
  if (!ImGui::BeginCombo("Size", labelFor(scale).c_str())) return;
  for (const int value : {0, 1, 2, 3, 4, 5, 6}) {
    if (ImGui::Selectable(labelFor(value).c_str(), value == scale)) scale = value;
  }
  ImGui::EndCombo();
}

void describePhoneSettings(Settings& settings) {
  std::vector<std::string> devices;
  for (const Device& device : Device::all()) devices.emplace_back(device.name);
  chooseFrom(settings, "Maker", "device", devices);
  chooseFrom(settings, "Screen", "screen",
             {"96x65", "101x80", "128x128", "128x160", "132x176", "176x208", "176x220", "208x208",
              "240x320", "320x240", "240x400", "352x416", "360x640", "640x360", "480x800"});
  chooseFrom(settings, "Frames a second", "fps", {"10", "15", "20", "25", "30", "40", "60", "120"});
  chooseFrom(settings, "Text encoding", "encoding",
             {"iso-8859-1", "utf-8", "windows-1251", "gbk", "big5", "shift_jis", "euc-kr"});
  ImGui::Checkbox("Hold the MIDlet to the specification", &settings.strict);
}

}  // namespace

bool describeSettings(Settings& settings, const Settings* running) {
  beginSection("Window");
  chooseScale(settings.scale);
  ImGui::Checkbox("Full screen", &settings.fullScreen);
  ImGui::Checkbox("Show the keypad", &settings.keypad);

  beginSection("Sound and controls");
  ImGui::SliderInt("Volume", &settings.volume, 0, 100, "%d%%", ImGuiSliderFlags_AlwaysClamp);
  ImGui::Checkbox("Mute", &settings.mute);
  ImGui::Checkbox("Vibrate the gamepad", &settings.vibration);
  ImGui::Checkbox("Diagonals press 1, 3, 7 and 9", &settings.diagonals);

  if (running == nullptr) return false;
  beginSection("Phone");
  describePhoneSettings(settings);
  ImGui::Spacing();
  if (running->emulationTexts() != settings.emulationTexts()) {
    return ImGui::Button("Restart with this phone");
  }
  showFaint("Settings are saved for this suite.");
  return false;
}

}  // namespace candybar::window
