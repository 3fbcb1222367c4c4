#include "graphics/drawn_texts.h"

#include <xxhash.h>

#include <algorithm>
#include <cstdlib>

#include "base/fields.h"
#include "graphics/image.h"

namespace candybar {
namespace {

// For an image that is drawn on for ever, and never cleared or shown.
constexpr std::size_t mostEntries = 4096;

bool isShadowDistance(Point offset) {
  constexpr std::int64_t furthest = 2;
  return std::abs(std::int64_t{offset.x}) <= furthest &&
         std::abs(std::int64_t{offset.y}) <= furthest;
}

Point middleOf(const Rect& area) {
  return area.origin() + Point{area.width / 2, area.height / 2};
}

std::uint64_t hashOf(const Image& image, const Rect& area) {
  std::uint64_t hash = 0;
  for (int y = area.y; y < area.bottom(); ++y) {
    hash = XXH3_64bits_withSeed(&image.row(y)[area.x], area.width * sizeof(Argb), hash);
  }
  return hash;
}

// A gradient or a rounded panel hides a text one row of pixels at a time. A few columns that stick
// out at the side cannot be read.
Rect withoutCoveredRows(Rect text, const Rect& fill) {
  const Rect covered = text.intersection(fill);
  if (covered.empty() || covered.width * 4 < text.width * 3) return text;
  if (covered.y == text.y) {
    text.y += covered.height;
  } else if (covered.bottom() != text.bottom()) {
    return text;
  }
  text.height -= covered.height;
  return text;
}

}  // namespace

void DrawnTexts::add(TextView text, Point corner, Rect area) {
  if (area.empty() || text.find_first_not_of(u' ') == TextView::npos) return;
  const auto twin = std::ranges::find_if(entries_, [&](const Entry& entry) {
    return isShadowDistance(entry.corner - corner) && entry.text == text;
  });
  if (twin != entries_.end()) {
    const bool hasMoved = twin->pixels && twin->corner != corner;
    if (!hasMoved) area = area.united(twin->area);
    entries_.erase(twin);
  }
  // "Level 1" keeps its pixels when "Level 10" takes its place.
  std::erase_if(entries_, [&](const Entry& entry) {
    return entry.pixels && area.contains(middleOf(entry.area));
  });
  if (entries_.size() == mostEntries) entries_.erase(entries_.begin());
  entries_.push_back({Text(text), corner, area});
}

void DrawnTexts::cover(Rect area) {
  for (Entry& entry : entries_) {
    if (!entry.pixels) entry.area = withoutCoveredRows(entry.area, area);
  }
  std::erase_if(entries_, [&](const Entry& entry) {
    return entry.area.empty() || area.contains(entry.area);
  });
}

const std::vector<DrawnTexts::Entry>& DrawnTexts::lookAt(const Image& image) {
  std::erase_if(entries_, [&](const Entry& entry) {
    return entry.pixels && entry.pixels != hashOf(image, entry.area);
  });
  for (Entry& entry : entries_) {
    if (!entry.pixels) entry.pixels = hashOf(image, entry.area);
  }
  return entries_;
}

bool DrawnTexts::liesWithin(Rect bounds) const {
  return std::ranges::all_of(entries_,
                             [&](const Entry& entry) { return bounds.contains(entry.area); });
}

void DrawnTexts::listFields(Fields& fields) {
  fields("entries", entries_);
}

void DrawnTexts::Entry::listFields(Fields& fields) {
  fields("text", text);
  fields("corner", corner);
  fields("area", area);
  fields("hash", pixels);
}

}  // namespace candybar
