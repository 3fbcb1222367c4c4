#pragma once

#include <deque>
#include <string>

#include "graphics/bitmap.h"
#include "player/states/history.h"

namespace candybar {

// The latest moments of a play, with what the screen showed at each. Rewinding shows these
// pictures, so it is smooth whatever a replay costs.
//
// Only the newest picture is whole. Each other one is compressed against the one after it, so the
// oldest can be dropped, and going back takes one small step at a time.
class PictureTrail {
public:
  static constexpr Time length = std::chrono::seconds(64);
  static constexpr std::size_t budget = std::size_t{24} << 20;

  // Pictures that are costly to keep come less often.
  bool isDue(Time time) const { return time >= nextTime_; }

  // All pictures have one size.
  void add(const Moment& moment, const Bitmap& picture);

  bool isEmpty() const { return steps_.empty(); }
  const Moment& oldest() const { return steps_.front().moment; }
  const Moment& newest() const { return steps_.back().moment; }
  std::size_t count() const { return steps_.size(); }

  // The cursor is on the newest moment after `add`, and can only go back.
  void moveCursorTo(Time time);
  const Moment& moment() const { return steps_[cursor_].moment; }
  const Bitmap& picture() const { return hasMoved() ? atCursor_ : newest_; }
  bool hasMoved() const { return cursor_ + 1 < steps_.size(); }

  // Forgets all that comes after the cursor.
  void cutAtCursor();

private:
  struct Step {
    Moment moment;
    std::string packed;  // Empty if the next picture is the same.
  };

  std::deque<Step> steps_;
  Bitmap newest_;
  Time nextTime_{};
  Time withinBudgetFrom_{};
  std::size_t cursor_ = 0;
  Bitmap atCursor_;
};

}  // namespace candybar
