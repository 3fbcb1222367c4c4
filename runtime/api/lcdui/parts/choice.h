#pragma once

#include <span>
#include <utility>
#include <vector>

#include "base/heap_deque.h"
#include "lcdui/parts/element_index.h"
#include "lcdui/parts/held.h"
#include "lcdui/parts/look.h"

namespace candybar {

// What List and ChoiceGroup share: the elements, the selection, and the rows that show them.
// Whatever takes an index throws IndexOutOfBoundsException.
class Choice {
public:
  static constexpr int EXCLUSIVE = 1;
  static constexpr int MULTIPLE = 2;
  static constexpr int IMPLICIT = 3;
  static constexpr int POPUP = 4;

  static constexpr int TEXT_WRAP_DEFAULT = 0;
  static constexpr int TEXT_WRAP_ON = 1;
  static constexpr int TEXT_WRAP_OFF = 2;

  int size() const { return static_cast<int>(elements_.size()); }
  TextView getString(int index) const { return at(index).text; }
  Ref<Image> getImage(int index) const { return at(index).image.source(); }

  int append(TextView text, Image* image);
  void insert(int index, TextView text, Image* image);
  void set(int index, TextView text, Image* image);
  void deleteAt(int index);
  void deleteAll();

  // The arrays of a constructor. Throws IllegalArgumentException if their lengths differ.
  void appendAll(std::span<const Text> texts, std::optional<std::span<const Ref<Image>>> images);

  // Unless it is MULTIPLE or empty, exactly one element is selected.
  bool isSelected(int index) const;
  int getSelectedIndex() const { return type_ == MULTIPLE || elements_.empty() ? -1 : selected_; }
  void setSelectedIndex(int index, bool selected);

  // Both throw IllegalArgumentException if there are fewer flags than elements.
  int getSelectedFlags(std::vector<bool>& flags) const;
  void setSelectedFlags(const std::vector<bool>& flags);

  int getFitPolicy() const { return fitPolicy_; }
  void setFitPolicy(int policy);

  // Null stands for the default font.
  Ref<Font> getFont(int index) const;
  void setFont(int index, Font* font);

protected:
  enum class Change { look, highlight, size };

  // Throws IllegalArgumentException unless the type is EXCLUSIVE, MULTIPLE or `ownType`.
  Choice(GraphicsContext& context, int type, int ownType);
  virtual ~Choice() = default;

  virtual void choiceChanged(Change change) = 0;
  void listFields(Fields& fields);
  int type() const { return type_; }

  // The index of the highlighted row.
  int highlight() const { return highlight_; }
  void moveHighlight(int index);

  // Selects the highlighted element, or unselects it if MULTIPLE. Says whether that is a change.
  bool pickHighlighted();

  // Measures the rows that have changed. Call it before any of the methods below.
  int measureRows(int width);
  Rect rowArea(int index) const;
  int rowAt(int y) const;  // The nearest one.
  void drawRows(Graphics& g, bool focused) const;

  // An element's image and the first line of its text, in the current colour.
  void drawSummary(Graphics& g, int index, Rect area) const;

private:
  struct Element {
    HeapText text;
    HeldImage image;
    Ref<Font> font;
    bool marked = false;  // For MULTIPLE.
    int height = 0;       // 0 until it is measured.

    static Element blank(Heap& heap) { return {HeapText(heap)}; }
    void listFields(Fields& fields);
  };

  const Element& at(int index) const;
  Element& at(int index) { return const_cast<Element&>(std::as_const(*this).at(index)); }
  void checkFlagCount(const std::vector<bool>& flags) const;
  void makeRoomFor(const HeldImage& image);
  void rowsChangedFrom(int index);
  void forgetHeights();

  Rect imageColumn(const Look& look) const;
  Rect textColumn(const Look& look) const;
  int measureRow(const Look& look, const Element& element) const;
  void drawRow(Graphics& g, const Look& look, int index, bool highlighted) const;
  void drawMark(Graphics& g, const Look& look, Rect box, bool selected, bool highlighted) const;

  GraphicsContext& context_;
  int type_;
  int fitPolicy_ = TEXT_WRAP_DEFAULT;
  HeapDeque<Element> elements_;
  int selected_ = 0;
  int highlight_ = 0;

  int rowWidth_ = 0;
  int widestImage_ = 0;      // Texts line up after it.
  HeapVector<int> bottoms_;  // The bottom of each row, up to the first that has changed.
};

}  // namespace candybar
