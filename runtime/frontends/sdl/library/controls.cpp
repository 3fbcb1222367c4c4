#include "sdl/library/controls.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace candybar::window {
namespace {

unsigned groundOf(Button::Look look, bool isHovered) {
  switch (look) {
    case Button::Look::primary: return isHovered ? 0x5A92F5 : palette::accent;
    case Button::Look::danger: return isHovered ? 0xD9485C : 0xBF3A4D;
    case Button::Look::quiet: return palette::control;
    default: return isHovered ? palette::hovered : palette::control;
  }
}

// The area as it would lie if the direction were to the right.
Area facing(const Area& area, Command direction) {
  const bool isVertical = direction == Command::up || direction == Command::down;
  Area turned = isVertical ? Area{{area.min.y, area.min.x}, {area.max.y, area.max.x}} : area;
  if (direction == Command::up || direction == Command::left) {
    turned = {{-turned.max.x, turned.min.y}, {-turned.min.x, turned.max.y}};
  }
  return turned;
}

}  // namespace

float Controls::widthFor(const Button& button) {
  if (button.width > 0) return std::floor(button.width);
  if (button.label.empty()) return buttonHeight();
  return std::ceil(widthOf(button.label)) + wholeEms(button.sign == Sign::none ? 1.8F : 3.2F);
}

void Controls::add(const Button& button) {
  const auto [area, isHovered] = addCustom(button.tip != nullptr ? button.tip : button.label,
                                           {widthFor(button), buttonHeight()}, button.action);
  const bool isBare = button.look == Button::Look::quiet && !isHovered;
  if (!isBare) fillRounded(area, guiColor(groundOf(button.look, isHovered)));
  const float signRoom = button.sign == Sign::none ? 0 : ems(button.label.empty() ? 1 : 1.4F);
  const float textRoom = std::min(widthOf(button.label), area.size().x - signRoom - ems(0.4F));
  const ImVec2 middle = area.at(0.5F, 0.5F);
  const float left = middle.x - (signRoom + textRoom) / 2;
  drawSign(button.sign, {left + ems(0.5F), middle.y}, isBare ? palette::faint : button.signColor);
  drawLine({left + signRoom, middle.y - ems(0.5F)}, textRoom, button.label,
           isBare ? palette::faint : palette::text);
  if (isHovered && button.tip != nullptr && button.label.empty()) {
    ImGui::SetTooltip("%s", button.tip);
  }
}

std::pair<Area, bool> Controls::addCustom(const std::string& name, ImVec2 size, Action action) {
  const Area area = areaAt(ImGui::GetCursorScreenPos(), size);
  ImGui::PushID(name.c_str());
  if (ImGui::InvisibleButton("control", {std::max(size.x, 1.0F), size.y})) later(action);
  ImGui::PopID();
  if (name == focus_) {
    outline(grown(area, wholeEms(0.14F)), palette::text);
    const bool isInView = ImGui::IsRectVisible(area.min, {area.max.x, area.min.y + 1}) &&
                          ImGui::IsRectVisible({area.min.x, area.max.y - 1}, area.max);
    if (std::exchange(focusHasMoved_, false) && !isInView) ImGui::SetScrollHereY();
  }
  controls_.push_back({name, area, std::move(action)});
  return {area, ImGui::IsItemHovered()};
}

void Controls::focus(std::string name) {
  focus_ = std::move(name);
  focusHasMoved_ = true;
}

bool Controls::perform(Command command) {
  const bool isDirection = command <= Command::right;
  const bool isStep = command == Command::next || command == Command::previous;
  if (!isDirection && !isStep && command != Command::accept) return false;
  if (controls_.empty()) return true;
  const auto current = std::ranges::find(controls_, focus_, &Control::name);
  if (current == controls_.end()) {
    focus(controls_.front().name);
  } else if (isDirection) {
    moveTowards(*current, command);
  } else if (isStep) {
    const std::size_t step = command == Command::next ? 1 : controls_.size() - 1;
    focus(controls_[(current - controls_.begin() + step) % controls_.size()].name);
  } else if (current->action) {
    later(current->action);
  }
  return true;
}

// To the nearest that lies wholly that way. One that is in line beats a nearer one that is not.
void Controls::moveTowards(const Control& from, Command direction) {
  const Area start = facing(from.area, direction);
  float least = std::numeric_limits<float>::max();
  for (const Control& control : controls_) {
    const Area area = facing(control.area, direction);
    const float ahead = area.min.x - start.max.x;
    const float aside = std::max({0.0F, area.min.y - start.max.y, start.min.y - area.max.y});
    const float cost = ahead + 20 * aside + std::abs(area.min.y - start.min.y) / 100;
    if (ahead < -1 || cost >= least) continue;
    least = cost;
    focus(control.name);
  }
}

}  // namespace candybar::window
