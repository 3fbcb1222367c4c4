#pragma once

#include <cstdint>
#include <optional>

#include "graphics/type/strokes.h"

namespace candybar {

// The narrow typeface of handsets, in one size and style. The sizes are in sizes.txt and the
// letters in letters.txt, which are both part of the program.
class HandsetFace {
public:
  HandsetFace(int lineHeight, bool monospace, bool bold, bool italic);

  int capitalHeight() const { return capitals_; }
  int gap() const { return gap_; }  // After each character.
  int rise() const;                 // Of a capital with two accents.

  // Nothing if the face lacks the character.
  std::optional<Ink> draw(char16_t character) const;

  struct Shape;

private:
  const Shape* shapeOf(char16_t character) const;
  std::optional<Ink> drawBare(char16_t character) const;
  Ink drawLetter(const Shape& shape) const;
  void addAccent(Ink& letter, const Shape& accent) const;
  Ink drawShape(const Shape& shape, int span, const Nib& nib) const;
  int rowOf(const Shape& shape, int y, int bar) const;
  int accentHeight() const;
  int accentGap() const;

  bool bold_;
  bool italic_;
  int capitals_;
  int xHeight_;
  int descent_;
  int gap_;
  int space_;
  int cell_;  // Each character's advance in monospace, or else 0.
  Nib nib_;
  Nib accentNib_;
  int smallWidth_;
  int capitalWidth_;
  int digitWidth_;
};

}  // namespace candybar
