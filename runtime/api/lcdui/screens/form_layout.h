#pragma once

#include "base/heap_deque.h"
#include "lcdui/items/item.h"

namespace candybar {

// Packs a form's items into rows, by MIDP's rules. It goes only as far down as it is asked to,
// and starts again from the first item that changes. It never calls the MIDlet.
class FormLayout {
public:
  FormLayout(Display& display, const HeapDeque<Ref<Item>>& items);

  // The items from this index on have moved or changed.
  void forgetFrom(int index);
  void forget(const Item& item);

  // The item must be in the form.
  int indexOf(const Item& item) const;
  Rect boxOf(int index);

  // The indexes, from the first to one past the last, of the rows that reach into that band.
  std::pair<int, int> itemsBetween(int top, int bottom);
  std::pair<int, int> rowOf(int index);

  // Exact if the form ends above `bottom` or is short, and otherwise an estimate.
  int heightAsSeenTo(int bottom);

  // The items that were placed at a guessed size since the last call.
  std::vector<Ref<Item>> takeUnmeasured();

  void listFields(Fields& fields);

private:
  struct Row {
    int first;
    int end;
    int bottom;
    int alignment;  // It carries over to the next row.

    void listFields(Fields& fields);
  };

  int placed() const { return rows_.empty() ? 0 : rows_.back().end; }
  int placedHeight() const { return rows_.empty() ? 0 : rows_.back().bottom; }
  bool isComplete() const { return placed() == std::ssize(items_); }
  bool isPlaced(const Item& item) const;
  void reach(int y);

  void addRow();
  Row packRow(int width);
  int widenRow(const Row& row, int spare);
  int placeRow(const Row& row, int top, int spare);

  Display& display_;
  const HeapDeque<Ref<Item>>& items_;
  HeapVector<Row> rows_;
  HeapVector<Rect> boxes_;  // By item.
  int checked_ = 0;         // The items before it are measured.
};

}  // namespace candybar
