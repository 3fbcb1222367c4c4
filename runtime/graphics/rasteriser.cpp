#include "graphics/rasteriser.h"

#include <utility>

namespace candybar {

// Both ends are included.
Run Rasteriser::visibleRows(std::int64_t top, std::int64_t bottom) const {
  return Run{top, bottom + 1}.within(Run{0, surface_.size.height}.shifted(origin_.y));
}

inline void Rasteriser::paint(std::int64_t y, Run run) const {
  run = run.shifted(-std::int64_t{origin_.x}).within({0, surface_.size.width});
  if (run.empty()) return;
  Argb* first = surface_.row(y - origin_.y) + run.begin;
  const auto count = static_cast<int>(run.length());
  if (count > 3) return kernels_.fillRun(first, count, color_);
  // The runs of most lines are this short, and these stores cover them without a branch.
  first[0] = first[count / 2] = first[count - 1] = color_;
}

// Dots are counted from `start`, down the rows of a steep stroke and along those of any other.
inline void Rasteriser::stroke(std::int64_t y, Run run, Point start, bool steep) const {
  if (!dotted_) return paint(y, run);
  if (steep) {
    if ((y - start.y) % 2 == 0) paint(y, run);
    return;
  }
  run = run.within(Run{0, surface_.size.width}.shifted(origin_.x));
  for (std::int64_t x = run.begin + ((run.begin - start.x) & 1); x < run.end; x += 2) {
    paint(y, {x, x + 1});
  }
}

void Rasteriser::line(Point from, Point to) const {
  const auto [top, bottom] = from.y <= to.y ? std::pair{from, to} : std::pair{to, from};
  const Run rows = visibleRows(top.y, bottom.y);
  if (rows.empty()) return;
  LineWalker walker(top, bottom, rows.begin);
  for (std::int64_t y = rows.begin; y < rows.end; ++y) {
    stroke(y, walker.next(), from, walker.isSteep());
  }
}

// MIDP has a triangle include the lines between its corners.
void Rasteriser::triangle(Point a, Point b, Point c) const {
  if (a.y > b.y) std::swap(a, b);
  if (b.y > c.y) std::swap(b, c);
  if (a.y > b.y) std::swap(a, b);
  const Run rows = visibleRows(a.y, c.y);
  if (rows.empty()) return;
  LineWalker whole(a, c, rows.begin);
  LineWalker upper(a, b, std::min<std::int64_t>(rows.begin, b.y));
  LineWalker lower(b, c, std::max<std::int64_t>(rows.begin, b.y));
  for (std::int64_t y = rows.begin; y < rows.end; ++y) {
    Run run = whole.next();
    if (y <= b.y) run = run.around(upper.next());
    if (y >= b.y) run = run.around(lower.next());
    paint(y, run);
  }
}

void Rasteriser::fill(const Rect& box, Size corners, Angles sector) const {
  if (box.empty()) return;
  const RoundedBox shape(box.size(), corners);
  const Sector wedge(box.width, box.height, sector);
  const Run rows = visibleRows(box.y, box.bottom() - 1);
  if (rows.empty()) return;
  // Each row's square root is taken a row early, so that painting never waits for it.
  Run next = shape.fill(rows.begin - box.y);
  for (std::int64_t y = rows.begin; y < rows.end; ++y) {
    const Run row = std::exchange(next, shape.fill(std::min(y + 1, rows.end - 1) - box.y));
    wedge.cut(y - box.y, row, [&](Run run) { paint(y, run.shifted(box.x)); });
  }
}

void Rasteriser::outline(const Rect& box, Size corners, Angles sector) const {
  if (box.width < 0 || box.height < 0) return;
  const RoundedBox shape(box.size(), corners);
  const Sector wedge(std::int64_t{box.width} + 1, std::int64_t{box.height} + 1, sector);
  const Run rows = visibleRows(box.y, box.bottom());
  for (std::int64_t y = rows.begin; y < rows.end; ++y) {
    for (const Run side : shape.outline(y - box.y, !dotted_)) {
      const bool steep = side.length() == 1;
      wedge.cut(y - box.y, side,
                [&](Run run) { stroke(y, run.shifted(box.x), box.origin(), steep); });
    }
  }
}

}  // namespace candybar
