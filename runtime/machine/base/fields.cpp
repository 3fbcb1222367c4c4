#include "base/fields.h"

#include <algorithm>

namespace candybar {

std::size_t Fields::choice(std::size_t present, std::span<const std::string_view> names) {
  const auto found = std::ranges::find(names, bytes(names[present]));
  require(found != names.end(), "a choice is unknown");
  return found - names.begin();
}

void Fields::exactBytes(void* field, std::size_t size) {
  const std::string_view stored = bytes({static_cast<const char*>(field), size});
  if (!isLoading()) return;
  require(stored.size() == size, "a value has the wrong length");
  std::memcpy(field, stored.data(), size);
}

void Fields::geometry(Point& point, int least, int most) {
  beginList(2);
  for (int* number : {&point.x, &point.y}) {
    *number = static_cast<int>(integer(*number, least, most));
  }
  end();
}

void Fields::geometry(Size& size, int least, int most) {
  beginList(2);
  for (int* number : {&size.width, &size.height}) {
    *number = static_cast<int>(integer(*number, least, most));
  }
  end();
}

void Fields::geometry(Rect& rect, int least, int most) {
  beginList(4);
  for (int* number : {&rect.x, &rect.y, &rect.width, &rect.height}) {
    *number = static_cast<int>(integer(*number, least, most));
  }
  end();
}

}  // namespace candybar
