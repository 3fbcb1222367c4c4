#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "base/geometry.h"
#include "base/text.h"

namespace candybar {

class Fields;
class Image;

// The strings that can be read on one image, for tools. It is no part of the MIDlet's memory.
//
// A string is listed from when it is drawn. The first time that the image is then looked at, the
// string's pixels are noted, and it stays listed for as long as they stay the same.
class DrawnTexts {
public:
  struct Entry {
    Text text;
    Point corner;                         // Of its whole line.
    Rect area;                            // The part of that line which the clip let through.
    std::optional<std::uint64_t> pixels;  // A hash of the area.

    void listFields(Fields& fields);
  };

  // A shadow or an outline, which is the same string a pixel or two away, joins its entry.
  void add(TextView text, Point corner, Rect area);

  // Something opaque now fills this area.
  void cover(Rect area);

  // `image` is the one that they are on. Oldest first.
  const std::vector<Entry>& lookAt(const Image& image);

  bool liesWithin(Rect bounds) const;
  void listFields(Fields& fields);

private:
  std::vector<Entry> entries_;
};

}  // namespace candybar
