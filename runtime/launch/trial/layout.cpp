#include "launch/trial/layout.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <map>

namespace candybar::trial {
namespace {

using Call = Mark::Call;

constexpr Size smallestStage{96, 64};
constexpr Size largestStage{1280, 854};

// A strip of fewer pixels is not worth another screen.
constexpr int thinStrip = 8;

bool fitsIn(Size inner, Size outer) {
  return inner.width <= outer.width && inner.height <= outer.height;
}

bool leavesStrip(Size size, Size canvas) {
  return size.width + thinStrip < canvas.width || size.height + thinStrip < canvas.height;
}

bool overflows(Size size, Size canvas) {
  return leavesStrip(canvas, size);
}

bool couldBeScreen(Size size) {
  const auto [shorter, longer] = std::minmax(size.width, size.height);
  return fitsIn(smallestStage, size) && fitsIn(size, largestStage) && longer <= 2 * shorter;
}

bool paints(const Mark& mark) {
  return mark.call == Call::fill || mark.call == Call::picture;
}

// The largest rectangle at the origin that the scene's fills and pictures cover between them.
Size coverOf(const Scene& scene) {
  std::vector<int> widths(largestStage.height + 1);
  for (const Mark& mark : scene.marks) {  // From left to right, so one pass is enough.
    if (!paints(mark)) continue;
    const Rect area = mark.area.intersection(Rect::of({4096, largestStage.height + 1}));
    for (int y = area.y; y < area.bottom(); ++y) {
      if (area.x <= widths[y]) widths[y] = std::max(widths[y], area.x + area.width);
    }
  }
  Size best;
  Size size{widths[0], 0};
  for (const int width : widths) {
    size = {std::min(size.width, width), size.height + 1};
    if (size.area() > best.area()) best = size;
  }
  return best;
}

// Gathers the evidence of all the scenes in which a canvas was shown.
class Layout {
public:
  explicit Layout(const Trial& trial) : trial_(trial) {
    for (const Scene& scene : trial.scenes) {
      if (!scene.canvas) continue;
      const Size cover = coverOf(scene);
      const Size visible = Rect::of(cover).intersection(Rect::of(*scene.canvas)).size();
      isEverFilled_ = isEverFilled_ || !leavesStrip(visible, *scene.canvas);
      content_ = content_.united(scene.content);
      if (scene.marks.empty()) continue;
      canvas_ = *scene.canvas;
      ++scenesDrawn_;
      covers_.push_back(cover);
      for (const Mark& mark : scene.marks) ++scenesByMark_[mark];
    }
  }

  Size canvas() const { return canvas_; }
  bool isEverFilled() const { return isEverFilled_; }

  // A picture, a fill or a clip that is too large for the canvas, and seems meant to be seen whole.
  std::optional<Size> cutOffBackdrop(std::span<const guess::Picture> pictures) const {
    std::optional<Size> best;
    int bestScenes = 0;
    for (const auto& [mark, scenes] : scenesByMark_) {
      const Size size = mark.area.size();
      if (scenes <= bestScenes || mark.call == Call::text || !couldBeScreen(size) ||
          !overflows(size, canvas_) || !isAtOriginOrCentre(mark.area) || movesAbout(mark)) {
        continue;
      }
      if (!isMeantWhole(mark, std::ranges::count(pictures, size, &guess::Picture::size))) continue;
      best = size;
      bestScenes = scenes;
    }
    return best;
  }

  // What it paints over and over, or the most that it ever paints, if that leaves some canvas bare.
  std::optional<Size> paintedPart() const {
    std::optional<Size> best;
    for (const Size cover : covers_) {
      if (!couldBeScreen(cover) || !leavesStrip(cover, canvas_)) continue;
      const std::ptrdiff_t scenes = std::ranges::count(covers_, cover);
      const bool isLargest = std::ranges::max(covers_, {}, &Size::area) == cover;
      const bool isKnown = guess::screenDrawnFor(cover).has_value();
      // After one whole coat, games repaint only what changes, which can be any rectangle.
      const bool tells = isEverFilled_ ? isKnown && scenes >= 4 && covers_.back() == cover
                                       : isLargest && (isKnown || scenes >= 2);
      if (tells && (!best || cover.area() > best->area())) best = cover;
    }
    return best;
  }

  // The part of what it paints that the canvas shows, if it never paints all of the canvas.
  std::optional<Size> visiblePart() const {
    const std::optional<Size> painted = isEverFilled_ ? std::nullopt : paintedPart();
    if (!painted) return std::nullopt;
    return Rect::of(*painted).intersection(Rect::of(canvas_)).size();
  }

  // A backdrop in the corner or the middle, outside which the canvas is only ever cleared.
  std::optional<Size> occupiedPart(std::span<const guess::Picture> pictures) const {
    const auto isSmall = [&](Size size) {
      return couldBeScreen(size) && fitsIn(size, canvas_) && size.area() * 5 <= canvas_.area() * 4;
    };
    for (const auto& [mark, scenes] : scenesByMark_) {
      const Rect& area = mark.area;
      if (mark.call == Call::text || !isSmall(area.size()) || !isAtOriginOrCentre(area)) continue;
      // An outline is a pixel larger than the fill of the same rectangle.
      const Rect outline{area.x, area.y, area.width + 1, area.height + 1};
      if (!outline.contains(content_) || leavesStrip(content_.size(), area.size())) continue;
      const bool isKnown = guess::screenDrawnFor(area.size()).has_value();
      // Any game may put a logo in the middle, but only one with borders clips to it.
      const bool tells = area.origin() == Point{}
                             ? isKnown || scenes >= 2
                             : isKnown && mark.call == Call::clip && scenes >= 4;
      if (tells) return area.size();
    }
    const bool isPictures =
        std::ranges::count(pictures, content_.size(), &guess::Picture::size) > 0;
    const bool tells = content_.origin() == Point{} && isPictures && isSmall(content_.size());
    return tells ? std::optional(content_.size()) : std::nullopt;
  }

  // The size, enlarged to hold any text that stays in one place and that the canvas shows whole.
  Size withTexts(Size size) const {
    Rect area = Rect::of(size);
    for (const auto& [mark, scenes] : scenesByMark_) {
      const bool isShown = mark.call == Call::text && Rect::of(canvas_).contains(mark.area);
      if (isShown && scenes >= 2 && !Rect::of(size).contains(mark.area.origin())) {
        area = area.united(mark.area);
      }
    }
    return area.size();
  }

  // The texts and small pictures that stay in one place, mostly outside the canvas.
  std::vector<Mark> lostDetails() const {
    std::vector<Mark> lost;
    for (const auto& [mark, scenes] : scenesByMark_) {
      const Size size = mark.area.size();
      const bool isDetail = mark.call != Call::clip && size.area() * 3 < canvas_.area();
      const Size visible = mark.area.intersection(Rect::of(canvas_)).size();
      if (isDetail && scenes >= std::min(2, scenesDrawn_) && visible.area() * 2 <= size.area()) {
        lost.push_back(mark);
      }
    }
    return lost;
  }

private:
  bool isAtOriginOrCentre(const Rect& area) const {
    const auto isCentred = [](int start, int length, int whole) {
      return std::abs(2 * start + length - whole) <= 2;
    };
    return area.origin() == Point{} || (isCentred(area.x, area.width, canvas_.width) &&
                                        isCentred(area.y, area.height, canvas_.height));
  }

  bool movesAbout(const Mark& mark) const {
    return std::ranges::count_if(scenesByMark_, [&](const auto& other) {
             return other.first.call == mark.call && other.first.area.size() == mark.area.size();
           }) > 2;
  }

  // Games that fit any screen have large wallpapers too, and clear more than they need to.
  bool isMeantWhole(const Mark& backdrop, std::ptrdiff_t picturesOfItsSize) const {
    const Size size = backdrop.area.size();
    const bool isKnown = guess::screenDrawnFor(size).has_value();
    const bool isFill = backdrop.call == Call::fill;
    if (leavesStrip(size, canvas_)) {
      const bool leavesBand = !isEverFilled_ || content_.bottom() == backdrop.area.bottom();
      if (leavesBand || (isKnown && !isFill)) return true;
      if (isFill) return false;
    }
    std::vector<Mark> lost = lostDetails();
    std::erase_if(lost, [&](const Mark& mark) { return !backdrop.area.contains(mark.area); });
    const bool hasText = std::ranges::count(lost, Call::text, &Mark::call) > 0;
    // It loses only the strip that is under the bars.
    if (fitsIn(size, trial_.screen)) return hasText && !trial_.askedHeight;
    if (isKnown) {
      return !lost.empty() || !trial_.askedHeight || (size.width == canvas_.width && !isFill);
    }
    return !isFill && lost.size() >= 2 &&
           (hasText || !trial_.askedHeight || picturesOfItsSize >= 3);
  }

  const Trial& trial_;
  Size canvas_;   // The last that was drawn on.
  Rect content_;  // Of all scenes.
  bool isEverFilled_ = false;
  int scenesDrawn_ = 0;
  std::vector<Size> covers_;
  std::map<Mark, int> scenesByMark_;
};

// The trial may have seen only a small title, before a game that needs all the room.
bool hasLargerBackdrop(std::span<const guess::Picture> pictures, Size size, Size canvas) {
  return std::ranges::any_of(pictures, [&](const guess::Picture& picture) {
    return overflows(picture.size, size) &&
           fitsIn(picture.size, {canvas.width, canvas.height + 64}) &&
           couldBeScreen(picture.size) &&
           (picture.size.width == canvas.width || guess::screenDrawnFor(picture.size));
  });
}

}  // namespace

std::vector<Stage> stagesIn(const Trial& trial, std::span<const guess::Picture> pictures) {
  const Layout layout(trial);
  const Size canvas = layout.canvas();
  std::vector<Stage> stages;
  const auto offer = [&](std::optional<Size> size, std::string_view what) {
    if (!size || std::ranges::count(stages, *size, &Stage::size) > 0) return;
    const auto picturesOf = [&](Size of) {
      return std::ranges::count(pictures, of, &guess::Picture::size);
    };
    if (picturesOf(trial.screen) > picturesOf(*size) + 1) return;
    if (!overflows(*size, canvas) && hasLargerBackdrop(pictures, *size, canvas)) return;
    stages.push_back({*size, trial.screen.height - canvas.height,
                      fmt::format("in a trial, it {} {}x{}", what, size->width, size->height),
                      layout.withTexts(*size)});
  };
  offer(layout.cutOffBackdrop(pictures), "drew a backdrop of");
  offer(layout.paintedPart(), "painted only");
  offer(layout.visiblePart(), "painted only");
  offer(layout.occupiedPart(pictures), "used only");
  return stages;
}

bool fills(const Trial& trial, Size canvas) {
  const Layout layout(trial);
  return layout.isEverFilled() && fitsIn(canvas, layout.canvas()) && !layout.paintedPart() &&
         !layout.occupiedPart({});
}

bool losesText(const Trial& trial) {
  return std::ranges::count(Layout(trial).lostDetails(), Call::text, &Mark::call) > 0;
}

int rowsLostBelow(const Trial& trial) {
  const Layout layout(trial);
  const Size canvas = layout.canvas();
  int rows = 0;
  for (const Mark& mark : layout.lostDetails()) {
    const int below = mark.area.y + mark.area.height - canvas.height;
    // Anything much further down is part of a list or of a level.
    if (mark.area.x < canvas.width && below <= canvas.height / 3) rows = std::max(rows, below);
  }
  return rows;
}

}  // namespace candybar::trial
