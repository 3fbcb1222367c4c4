#pragma once

#include <cstdint>
#include <set>
#include <vector>

#include "launch/trial/trial.h"

namespace candybar {
class Display;
class Image;
}  // namespace candybar

namespace candybar::trial {

// Notes what a MIDlet draws on its canvases, directly or through a buffer, as a trial's scenes.
class DrawingLog final : DrawingObserver {
public:
  // It watches the display until it is destroyed, and adds what it learns to `trial`.
  DrawingLog(Display& display, Trial& trial);
  ~DrawingLog() override;
  DrawingLog(const DrawingLog&) = delete;
  DrawingLog& operator=(const DrawingLog&) = delete;

  void endFrame();

  // All since the last one.
  Scene takeScene();

  // What the watching itself has taken.
  Effort effort() const { return Effort(calls_ / 8); }

private:
  struct Line {
    const Image* target;
    Rect area;
    Text text;
  };

  void called(const Graphics& g, Call call, Rect area, TextView text) override;
  void askedHeight(const Displayable& screen) override;
  void wentFullScreen(const Displayable& canvas) override;

  bool isForCanvas(const Graphics& g) const;
  bool spansScreen(Rect area) const;
  void addLine(Line line);
  void addMark(Mark mark);
  void dropRepeatedMarks();

  Display& display_;
  Trial& trial_;
  const Graphics* overlay_;  // It draws the phone's own bars and menus.
  Scene scene_;
  std::vector<Line> lines_;  // Of this frame.
  std::int64_t calls_ = 0;
  std::size_t sortedMarks_ = 0;

  // These are only compared, and may be gone.
  const Graphics* clipped_ = nullptr;
  std::set<const Displayable*> measuredEarly_;
  std::set<const Displayable*> wentFull_;

  Rect clip_;        // What `clipped_` last asked for.
  Size bufferSize_;  // Of the last image that stood in for the screen.
};

}  // namespace candybar::trial
