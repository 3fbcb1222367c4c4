#include "lcdui/screens/form_layout.h"

#include "base/fields.h"
#include "lcdui/display.h"

namespace candybar {
namespace {

// A form with no more items than this has an exact scroll bar.
constexpr int alwaysPlaced = 100;

// How much of the spare room goes before something with that horizontal or vertical directive.
int offsetFor(int directive, int spare) {
  if (directive == Item::LAYOUT_CENTER || directive == Item::LAYOUT_VCENTER) return spare / 2;
  return directive == Item::LAYOUT_RIGHT || directive == Item::LAYOUT_BOTTOM ? spare : 0;
}

}  // namespace

FormLayout::FormLayout(Display& display, const HeapDeque<Ref<Item>>& items)
    : display_(display), items_(items), rows_(display.heap()), boxes_(display.heap()) {}

// The row before the item is laid out again too, since the item may now fit in it.
void FormLayout::forgetFrom(int index) {
  rows_.erase(std::ranges::lower_bound(rows_, index, {}, &Row::end), rows_.end());
  checked_ = std::min(checked_, placed());
}

void FormLayout::forget(const Item& item) {
  if (isPlaced(item)) forgetFrom(item.placedAt_);
}

int FormLayout::indexOf(const Item& item) const {
  if (isPlaced(item)) return item.placedAt_;
  return static_cast<int>(std::find(items_.begin() + placed(), items_.end(), &item) -
                          items_.begin());
}

Rect FormLayout::boxOf(int index) {
  while (placed() <= index) addRow();
  return boxes_[index];
}

std::pair<int, int> FormLayout::itemsBetween(int top, int bottom) {
  reach(bottom);
  const auto first = std::ranges::upper_bound(rows_, top, {}, &Row::bottom);
  const auto last = std::ranges::lower_bound(rows_, bottom, {}, &Row::bottom);
  return {first == rows_.end() ? placed() : first->first,
          last == rows_.end() ? placed() : last->end};
}

std::pair<int, int> FormLayout::rowOf(int index) {
  boxOf(index);
  const Row& row = *std::ranges::upper_bound(rows_, index, {}, &Row::end);
  return {row.first, row.end};
}

int FormLayout::heightAsSeenTo(int bottom) {
  reach(bottom);
  while (placed() < alwaysPlaced && !isComplete()) addRow();
  if (isComplete()) return placedHeight();
  return limitedExtent(placedHeight() * std::ssize(items_) / placed());
}

std::vector<Ref<Item>> FormLayout::takeUnmeasured() {
  std::vector<Ref<Item>> unmeasured;
  for (; checked_ < placed(); ++checked_) {
    if (items_[checked_]->needsMeasuring()) unmeasured.push_back(items_[checked_]);
  }
  return unmeasured;
}

bool FormLayout::isPlaced(const Item& item) const {
  return item.placedAt_ < placed() && items_[item.placedAt_] == &item;
}

void FormLayout::reach(int y) {
  while (placedHeight() <= y && !isComplete()) addRow();
}

// The row is stored only once it is complete, since measuring can throw OutOfMemoryError.
void FormLayout::addRow() {
  const int width = Look(display_.graphics()).rowWidth;
  Row row = packRow(width);
  int spare = width;
  for (int index = row.first; index < row.end; ++index) spare -= boxes_[index].width;
  const bool followsLineEnd = row.first == 0 || items_[row.first - 1]->endsWithLineEnd();
  const int top = placedHeight() + (followsLineEnd ? items_[row.first]->emptyRowAfterLineEnd() : 0);
  row.bottom = limitedExtent(top + placeRow(row, top, widenRow(row, spare)));
  rows_.push_back(row);
}

// Takes the items that fit, and gives each the least width that it accepts.
FormLayout::Row FormLayout::packRow(int width) {
  Row row{placed(), placed(), 0, rows_.empty() ? Item::LAYOUT_LEFT : rows_.back().alignment};
  boxes_.resize(row.first);
  for (int used = 0; row.end < std::ssize(items_);) {
    Item& item = *items_[row.end];
    const int asked = item.getLayout() & Item::LAYOUT_CENTER;
    const int alignment = asked == 0 ? row.alignment : asked;
    const bool joins = row.end > row.first;
    if (joins && (item.breaksBefore() || alignment != row.alignment)) break;
    const int needed = std::min(
        item.hasDirective(Item::LAYOUT_SHRINK) ? item.minimumSize().width : item.preferredWidth(),
        width);
    if (joins && used + needed > width) break;
    used += needed;
    boxes_.push_back({0, 0, needed, 0});
    item.rowAlignment_ = row.alignment = alignment;
    item.placedAt_ = row.end++;
    if (item.breaksAfter()) break;
  }
  return row;
}

// Shrunken items grow towards their preferred widths in proportion, and then those that expand
// share what is left. Returns what is still spare.
int FormLayout::widenRow(const Row& row, int spare) {
  const auto share = [&](int directive, bool takesAll, const auto& claimOf) {
    const auto claimAt = [&](int index) -> std::int64_t {
      return items_[index]->hasDirective(directive) ? claimOf(index) : 0;
    };
    std::int64_t claims = 0;
    for (int index = row.first; index < row.end; ++index) claims += claimAt(index);
    for (int index = row.first; claims > 0; ++index) {
      const std::int64_t claim = claimAt(index);
      const auto given =
          static_cast<int>(takesAll || claims > spare ? claim * spare / claims : claim);
      boxes_[index].width += given;
      spare -= given;
      claims -= claim;
    }
  };
  share(Item::LAYOUT_SHRINK, false,
        [&](int index) { return items_[index]->preferredWidth() - boxes_[index].width; });
  share(Item::LAYOUT_EXPAND, true, [](int /*index*/) { return 1; });
  return spare;
}

// Returns the row's height.
int FormLayout::placeRow(const Row& row, int top, int spare) {
  int height = 0;
  for (int index = row.first; index < row.end; ++index) {
    Item& item = *items_[index];
    const int preferred = boxes_[index].height = item.heightFor(boxes_[index].width);
    height = std::max(
        height, item.hasDirective(Item::LAYOUT_VSHRINK) ? item.minimumSize().height : preferred);
  }
  int x = offsetFor(row.alignment, spare);
  for (int index = row.first; index < row.end; ++index) {
    const Item& item = *items_[index];
    Rect& box = boxes_[index];
    box.height = item.hasDirective(Item::LAYOUT_VEXPAND) ? height : std::min(box.height, height);
    const int asked = item.getLayout() & Item::LAYOUT_VCENTER;
    box.x = x;
    box.y = top + offsetFor(asked == 0 ? Item::LAYOUT_BOTTOM : asked, height - box.height);
    x += box.width;
  }
  return height;
}

// The rows are stored, since the scroll bar and the MIDlet's calls depend on how far they go.
void FormLayout::listFields(Fields& fields) {
  if (fields.onlyFindsEdges()) return;
  fields("rows", rows_);
  fields("boxes", boxes_);
  fields.within("measuredItems", checked_, 0, placed());
  fields.unstored(display_);
  if (!fields.isLoading()) return;

  Row above{};
  for (const Row& row : rows_) {
    fields.require(row.first == above.end && row.end > row.first && row.bottom >= above.bottom,
                   "a form's rows are out of order");
    above = row;
  }
  fields.require(placed() <= std::min(std::ssize(items_), std::ssize(boxes_)),
                 "a form's rows have too many items");
  for (int index = 0; index < placed(); ++index) {
    const auto [x, y, width, height] = boxes_[index];
    fields.require(std::min({x, y, width, height}) >= -maxExtent &&
                       std::max({x, y, width, height}) <= maxStoredExtent,
                   "an item lies outside its form");
    items_[index]->placedAt_ = index;
  }
}

void FormLayout::Row::listFields(Fields& fields) {
  fields("first", first);
  fields.within("end", end, 1, INT32_MAX);
  fields.within("bottom", bottom, 0, maxExtent);
  fields.within("alignment", alignment, Item::LAYOUT_LEFT, Item::LAYOUT_CENTER);
}

}  // namespace candybar
