#include "base/fields.h"

#include <algorithm>

namespace candybar {

std::size_t Fields::choice(std::size_t present, std::span<const std::string_view> names) {
  const auto found = std::ranges::find(names, bytes(names[present]));
  require(found != names.end(), "a choice is unknown");
  return found - names.begin();
}

void Fields::geometry(Point& point) {
  beginList(2);
  for (int* number : {&point.x, &point.y}) value(*number);
  end();
}

void Fields::geometry(Size& size) {
  beginList(2);
  for (int* number : {&size.width, &size.height}) value(*number);
  end();
}

void Fields::geometry(Rect& rect) {
  beginList(4);
  for (int* number : {&rect.x, &rect.y, &rect.width, &rect.height}) value(*number);
  end();
}

}  // namespace candybar
