// The elements of a Choice and their selection. Its rows are in choice_rows.cpp.

#include "lcdui/parts/choice.h"

#include "base/fields.h"

namespace candybar {

Choice::Choice(GraphicsContext& context, int type, int ownType)
    : context_(context), type_(type), elements_(context.heap()), bottoms_(context.heap()) {
  if (type != EXCLUSIVE && type != MULTIPLE && type != ownType) {
    throw IllegalArgumentException(fmt::format("type {} is not EXCLUSIVE (1), MULTIPLE (2) or {}",
                                               type,
                                               ownType == POPUP ? "POPUP (4)" : "IMPLICIT (3)"));
  }
}

int Choice::append(TextView text, Image* image) {
  insert(size(), text, image);
  return size() - 1;
}

void Choice::insert(int index, TextView text, Image* image) {
  checkInsertionIndex(index, size());
  makeRoomFor(
      elements_.insert(elements_.begin() + index, {HeapText(text, context_.heap()), image})->image);
  for (int* follower : {&selected_, &highlight_}) {
    if (size() > 1 && *follower >= index) ++*follower;
  }
  rowsChangedFrom(index);
}

void Choice::set(int index, TextView text, Image* image) {
  Element& element = at(index);
  element = {HeapText(text, context_.heap()), image, element.font, element.marked};
  makeRoomFor(element.image);
  rowsChangedFrom(index);
}

void Choice::deleteAt(int index) {
  checkElementIndex(index, size());
  elements_.erase(elements_.begin() + index);
  for (int* follower : {&selected_, &highlight_}) {
    if (*follower > 0 && (*follower > index || *follower == size())) --*follower;
  }
  if (elements_.empty()) widestImage_ = 0;
  rowsChangedFrom(index);
}

void Choice::deleteAll() {
  elements_.clear();
  selected_ = highlight_ = widestImage_ = 0;
  rowsChangedFrom(0);
  choiceChanged(Change::highlight);
}

void Choice::appendAll(std::span<const Text> texts,
                       std::optional<std::span<const Ref<Image>>> images) {
  if (images && images->size() != texts.size()) {
    throw IllegalArgumentException(
        fmt::format("there are {} strings but {} images", texts.size(), images->size()));
  }
  for (std::size_t i = 0; i < texts.size(); ++i) {
    append(texts[i], images ? (*images)[i].get() : nullptr);
  }
}

bool Choice::isSelected(int index) const {
  const bool marked = at(index).marked;
  return type_ == MULTIPLE ? marked : index == selected_;
}

void Choice::setSelectedIndex(int index, bool selected) {
  Element& element = at(index);
  if (type_ == MULTIPLE) {
    element.marked = selected;
    choiceChanged(Change::look);
  } else if (selected) {
    selected_ = index;
    moveHighlight(index);
  }
}

int Choice::getSelectedFlags(std::vector<bool>& flags) const {
  checkFlagCount(flags);
  flags.assign(flags.size(), false);
  for (int index = 0; index < size(); ++index) flags[index] = isSelected(index);
  return static_cast<int>(std::count(flags.begin(), flags.end(), true));
}

void Choice::setSelectedFlags(const std::vector<bool>& flags) {
  checkFlagCount(flags);
  if (type_ == MULTIPLE) {
    for (int index = 0; index < size(); ++index) setSelectedIndex(index, flags[index]);
  } else if (!elements_.empty()) {
    const auto first = std::find(flags.begin(), flags.end(), true) - flags.begin();
    setSelectedIndex(first < size() ? static_cast<int>(first) : 0, true);
  }
}

void Choice::setFitPolicy(int policy) {
  if (policy < TEXT_WRAP_DEFAULT || policy > TEXT_WRAP_OFF) {
    throw IllegalArgumentException(fmt::format("{} is not a TEXT_WRAP_ constant", policy));
  }
  fitPolicy_ = policy;
  forgetHeights();
  rowsChangedFrom(0);
}

Ref<Font> Choice::getFont(int index) const {
  const Ref<Font>& font = at(index).font;
  return font ? font : Font::getDefaultFont(context_);
}

void Choice::setFont(int index, Font* font) {
  Element& element = at(index);
  element.font = font;
  element.height = 0;
  rowsChangedFrom(index);
}

void Choice::listFields(Fields& fields) {
  fields.within("type", type_, EXCLUSIVE, POPUP);
  fields.within("fitPolicy", fitPolicy_, TEXT_WRAP_DEFAULT, TEXT_WRAP_OFF);
  fields("elements", elements_);
  fields.within("selected", selected_, 0, std::max(size() - 1, 0));
  fields.within("highlighted", highlight_, 0, std::max(size() - 1, 0));
  fields.within("widestImage", widestImage_, 0, maxExtent);  // Its element may be gone.
  fields.capacityOnly("rowCapacity", bottoms_);
  fields.unstored(context_, rowWidth_);
}

void Choice::Element::listFields(Fields& fields) {
  fields("text", text);
  fields("image", image);
  fields("font", font);
  fields("marked", marked);
  fields.unstored(height);
}

void Choice::moveHighlight(int index) {
  highlight_ = index;
  if (type_ == IMPLICIT) selected_ = index;
  choiceChanged(Change::highlight);
}

bool Choice::pickHighlighted() {
  if (elements_.empty()) return false;
  const bool wasSelected = isSelected(highlight_);
  setSelectedIndex(highlight_, !wasSelected);
  return isSelected(highlight_) != wasSelected;
}

const Choice::Element& Choice::at(int index) const {
  checkElementIndex(index, size());
  return elements_[index];
}

void Choice::checkFlagCount(const std::vector<bool>& flags) const {
  if (flags.size() >= elements_.size()) return;
  throw IllegalArgumentException(
      fmt::format("there are {} elements but only {} flags", size(), flags.size()));
}

void Choice::makeRoomFor(const HeldImage& image) {
  if (image.size().width <= widestImage_) return;
  widestImage_ = image.size().width;
  rowWidth_ = 0;  // So every row is measured again.
}

void Choice::rowsChangedFrom(int index) {
  bottoms_.resize(std::min<std::size_t>(bottoms_.size(), index));
  choiceChanged(Change::size);
}

void Choice::forgetHeights() {
  for (Element& element : elements_) element.height = 0;
  bottoms_.clear();
}

}  // namespace candybar
