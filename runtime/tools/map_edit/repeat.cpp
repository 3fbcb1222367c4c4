#include "map_edit/repeat.h"

#include <algorithm>
#include <cmath>

#include "base/text.h"
#include "map/source.h"

namespace candybar::maps {
namespace {

constexpr int mostCopies = 100;

// Takes "0,1 1,1", as Tiled writes a polyline. Empty if it is anything else.
std::vector<Vector> parsePath(std::string_view text) {
  std::vector<Vector> path;
  for (const std::string_view point : split(text, ' ')) {
    if (point.empty()) continue;
    const std::vector<std::string_view> parts = split(point, ',');
    const auto x = parseCoordinate(parts.front());
    const auto y = parseCoordinate(parts.back());
    if (parts.size() != 2 || !x || !y) return {};
    path.push_back({std::clamp(*x, 0.0, 1.0), std::clamp(*y, 0.0, 1.0)});
  }
  return path;
}

double lengthOf(const std::vector<Vector>& path, Vector size) {
  double length = 0;
  for (std::size_t i = 1; i < path.size(); ++i) {
    const Vector step = path[i] - path[i - 1];
    length += std::hypot(step.x * size.x, step.y * size.y);
  }
  return length;
}

// `share` runs from 0 to 1, and each side of the path has an equal part of that.
Vector pointAlong(const std::vector<Vector>& path, double share) {
  const double place = share * static_cast<double>(path.size() - 1);
  const auto side = static_cast<std::size_t>(place);
  const Vector from = path[side];
  const Vector to = path[std::min(side + 1, path.size() - 1)];
  const double rest = place - std::floor(place);
  return {std::lerp(from.x, to.x, rest), std::lerp(from.y, to.y, rest)};
}

}  // namespace

std::optional<Repeat> Repeat::of(const Tile& sprite, const CustomClasses& classes) {
  const Property* property = findProperty(sprite.details().properties, "repeat");
  if (property == nullptr || !classes.has("property", property->text)) return std::nullopt;
  Repeat repeat;
  repeat.defaults_ = classes.membersOf("object", sprite.details().type);
  const Rect picture = sprite.picture().region;
  repeat.spriteSide_ = std::max({picture.width, picture.height, 1});
  for (const Property& member : classes.membersOf("property", property->text)) {
    if (member.name == "countProperty") {
      repeat.countProperty_ = member.text;
    } else if (member.name == "pathProperty") {
      repeat.pathProperty_ = member.text;
    } else if (Path path = parsePath(member.text); !path.empty()) {
      repeat.paths_[member.name] = std::move(path);
    }
  }
  return repeat;
}

const Property* Repeat::propertyOf(const MapObject& object, const std::string& name) const {
  for (const Properties* properties : {&object.properties, &object.inherited, &defaults_}) {
    if (const Property* found = findProperty(*properties, name)) return found;
  }
  return nullptr;
}

const Repeat::Path& Repeat::pathOf(const MapObject& object) const {
  static const Path across{{0, 0.5}, {1, 0.5}};
  const Property* chooser = propertyOf(object, pathProperty_);
  const auto found = paths_.find(chooser != nullptr ? chooser->text : "path");
  return found != paths_.end() ? found->second : across;
}

std::vector<Vector> Repeat::placesIn(const MapObject& object) const {
  const Property* counter = propertyOf(object, countProperty_);
  const int stated = counter != nullptr ? parseNumber<int>(trim(counter->text)).value_or(1) : 1;
  const int count = std::clamp(stated, 1, mostCopies);
  const Path& path = pathOf(object);
  std::vector<Vector> places;
  for (int i = 0; i < count; ++i) {
    const Vector point = pointAlong(path, count > 1 ? i / (count - 1.0) : 0.5);
    places.push_back({point.x * object.size.x, point.y * object.size.y});
  }
  return places;
}

// Only a member of the object's class is set, and only if it differs from its default.
void Repeat::setProperty(MapObject& object, const std::string& name,
                         const std::string& text) const {
  const Property* member = findProperty(defaults_, name);
  if (member == nullptr || member->text == text) return;
  std::optional<Property> made = makeProperty(name, member->type, text);
  if (!made) return;
  made->customType = member->customType;
  object.properties.push_back(std::move(*made));
}

void Repeat::fill(MapObject& object) const {
  const double longerSide = std::max(object.size.x, object.size.y);
  const auto misfitOf = [&](const Path& path) {
    return std::abs(lengthOf(path, object.size) - longerSide);
  };
  const auto best = std::ranges::min_element(
      paths_, {}, [&](const auto& named) { return misfitOf(named.second); });
  if (best != paths_.end() && misfitOf(best->second) < misfitOf(pathOf(object))) {
    setProperty(object, pathProperty_, best->first);
  }
  const double gaps = lengthOf(pathOf(object), object.size) / spriteSide_;
  setProperty(object, countProperty_,
              std::to_string(1 + static_cast<int>(std::min(gaps, mostCopies - 1.0))));
}

}  // namespace candybar::maps
