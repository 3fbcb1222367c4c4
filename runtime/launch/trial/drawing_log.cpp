#include "launch/trial/drawing_log.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "graphics/graphics.h"
#include "lcdui/canvas.h"
#include "lcdui/display.h"

namespace candybar::trial {
namespace {

constexpr std::size_t mostMarks = 4096;
constexpr std::size_t mostLines = 48;
constexpr std::size_t mostTexts = 256;
constexpr std::size_t longestText = 200;

// Marks are cut to this, so that sums of their sides cannot overflow.
constexpr Rect widestView{-4096, -4096, 8192, 8192};

// A line has blank rows above and below its letters, and a shadow is a pixel or two away.
bool runIntoEachOther(const Rect& a, const Rect& b) {
  const Rect shared = a.intersection(b);
  const bool isSameRow = std::abs(a.y - b.y) <= 2;
  return shared.width > a.height / 2 && shared.height * 3 > a.height && (!isSameRow || a.x != b.x);
}

Rect contentOf(const Image& screen, const Rect& area) {
  const Argb ground = screen.row(area.y + area.height - 1)[area.x + area.width - 1];
  Rect content;
  for (int y = 0; y < area.height; ++y) {
    const Argb* row = screen.row(area.y + y).data() + area.x;
    int end = area.width;
    while (end > 0 && row[end - 1] == ground) --end;
    int start = 0;
    while (start < end && row[start] == ground) ++start;
    content = content.united({start, y, end - start, 1});
  }
  return content;
}

}  // namespace

DrawingLog::DrawingLog(Display& display, Trial& trial)
    : display_(display), trial_(trial), overlay_(&display.painter().overlay()) {
  display.graphics().setObserver(this);
}

DrawingLog::~DrawingLog() {
  display_.graphics().setObserver(nullptr);
}

void DrawingLog::endFrame() {
  lines_.clear();
}

Scene DrawingLog::takeScene() {
  dropRepeatedMarks();
  sortedMarks_ = 0;
  Scene scene = std::exchange(scene_, {});
  const Image& screen = display_.lcd().image();
  scene.picture = screen.hash();
  Displayable* shown = display_.shown();
  const Rect area = shown != nullptr ? shown->contentArea().intersection(screen.bounds()) : Rect{};
  if (area.empty()) return scene;
  if (shown->as<Canvas>() == nullptr) return {.picture = scene.picture, .isBlank = false};
  scene.canvas = area.size();
  if (area != screen.bounds() && measuredEarly_.contains(shown)) trial_.shrunkCanvas = area.size();
  scene.content = contentOf(screen, area);
  scene.isBlank = scene.content.empty();
  return scene;
}

void DrawingLog::called(const Graphics& g, Call call, Rect area, TextView text) {
  ++calls_;
  if (&g == overlay_) return;
  if (call == Call::text && trial_.texts.size() < mostTexts) {
    trial_.texts.emplace(text.substr(0, longestText));
  }
  if (!isForCanvas(g)) return;
  area = area.translated(g.view().translation).intersection(widestView);
  if (call == Call::clip) {
    clipped_ = &g;
    clip_ = area;
  } else if (const Rect clip = clipped_ == &g ? clip_ : g.view().clip; !spansScreen(clip)) {
    area = area.intersection(clip);
  }
  if (area.empty()) return;
  // A buffer's own marks stand for the copy of it that is put on the screen.
  if (&g.target() != &display_.lcd().image()) {
    bufferSize_ = g.target().size();
  } else if (call == Call::picture && area.origin() == Point{} && area.width == bufferSize_.width &&
             spansScreen(area)) {
    return;
  }
  if (call == Call::text) addLine({&g.target(), area, Text(text)});
  addMark({area, call});
}

void DrawingLog::askedHeight(const Displayable& screen) {
  trial_.askedHeight = true;
  if (screen.contentArea() == display_.lcd().image().bounds() && !wentFull_.contains(&screen)) {
    measuredEarly_.insert(&screen);
  }
}

void DrawingLog::wentFullScreen(const Displayable& canvas) {
  if (measuredEarly_.contains(&canvas)) trial_.askedHeightTooEarly = true;
  wentFull_.insert(&canvas);
}

bool DrawingLog::isForCanvas(const Graphics& g) const {
  if (&g.target() != &display_.lcd().image()) return spansScreen(g.target().bounds());
  return display_.shown() != nullptr && display_.shown()->as<Canvas>() != nullptr;
}

// Whether it is the whole screen, or what a screen's bars may leave of that.
bool DrawingLog::spansScreen(Rect area) const {
  const Size screen = display_.lcd().image().size();
  if (area.origin() != Point{} || area.width != screen.width) return false;
  const Ref<Displayable> current = display_.getCurrent();
  return area.height == screen.height || (current && area.size() == current->contentArea().size());
}

void DrawingLog::addLine(Line line) {
  if (lines_.size() == mostLines || line.text.size() < 3) return;
  scene_.hasText = true;
  scene_.hasCrowdedText |= std::ranges::any_of(lines_, [&](const Line& other) {
    return other.target == line.target && other.text != line.text &&
           runIntoEachOther(line.area, other.area);
  });
  lines_.push_back(std::move(line));
}

void DrawingLog::addMark(Mark mark) {
  std::vector<Mark>& marks = scene_.marks;
  const auto sortedEnd = marks.begin() + static_cast<std::ptrdiff_t>(sortedMarks_);
  if (sortedMarks_ >= mostMarks || std::binary_search(marks.begin(), sortedEnd, mark)) return;
  marks.push_back(mark);
  if (marks.size() > 2 * sortedMarks_ + 64) dropRepeatedMarks();
}

void DrawingLog::dropRepeatedMarks() {
  std::vector<Mark>& marks = scene_.marks;
  std::sort(marks.begin(), marks.end());
  marks.erase(std::unique(marks.begin(), marks.end()), marks.end());
  sortedMarks_ = marks.size();
}

}  // namespace candybar::trial
