#include "launch/trial/screen.h"

#include <fmt/core.h>

#include <algorithm>

#include "launch/trial/layout.h"
#include "suite/suite_files.h"
#include "system/handset.h"

namespace candybar::trial {
namespace {

std::string textOf(Size size) {
  return fmt::format("{}x{}", size.width, size.height);
}

bool runsAsWell(const Trial& changed, const Trial& before) {
  return (!changed.failure || before.failure) && (!changed.failedAtOnce || before.failedAtOnce);
}

std::optional<Size> lastCanvasIn(const Trial& trial) {
  std::optional<Size> canvas;
  for (const Scene& scene : trial.scenes) {
    if (!scene.marks.empty() && scene.canvas) canvas = scene.canvas;
  }
  return canvas;
}

// A trial on the screen that gives a canvas of this size.
std::optional<Trial> attemptCanvas(Search& search, Size canvas, int barsHeight) {
  Size screen{canvas.width, canvas.height + barsHeight};
  std::optional<Trial> trial = search.attempt({{"screen", textOf(screen)}});
  const std::optional<Size> given = trial ? lastCanvasIn(*trial) : std::nullopt;
  if (!given || given->height == canvas.height) return trial;
  // The bars are as tall as the fonts, which follow the screen.
  screen.height += canvas.height - given->height;
  return search.attempt({{"screen", textOf(screen)}});
}

bool tryStage(Search& search, const Stage& stage) {
  std::optional<Trial> trial = attemptCanvas(search, stage.size, stage.barsHeight);
  if (!trial || !fills(*trial, stage.size)) return false;
  // Text that follows the canvas's edges has moved in by now.
  if (stage.withTexts != stage.size && losesText(*trial)) {
    trial = attemptCanvas(search, stage.withTexts, stage.barsHeight);
  }
  if (!trial || !runsAsWell(*trial, search.trial())) return false;
  const std::string screen = textOf(trial->screen);
  search.adopt({{"screen", {screen, stage.reason}}}, std::move(trial));
  return true;
}

bool lookAlike(const Trial& a, const Trial& b) {
  return std::ranges::equal(a.scenes, b.scenes, {}, &Scene::picture, &Scene::picture);
}

std::ptrdiff_t crowdedScenesIn(const Trial& trial) {
  return std::ranges::count(trial.scenes, true, &Scene::hasCrowdedText);
}

// On phones that height was less, and some games count on the rest. Others were tried only on
// emulators, and would leave the rest bare.
void fitCanvasBeforeFullScreen(Search& search) {
  const Trial& before = search.trial();
  if (!before.askedHeightTooEarly) return;
  const Size screen = search.settings().screen;
  const int lost = rowsLostBelow(before);
  const int thinnestBar = screen.height * 3 / 32;
  const std::string canvas =
      textOf({screen.width, screen.height - (lost > 0 ? lost : thinnestBar)});
  std::optional<Trial> trial = search.attempt({{"canvas", canvas}});
  if (!trial || !runsAsWell(*trial, before)) return;
  if (lost > 0 ? rowsLostBelow(*trial) > 0 : !lookAlike(*trial, before)) return;
  search.adopt({{"canvas", {canvas, "it asks for its height before it goes full screen"}}},
               std::move(trial));
}

// On most phones a canvas had one size with or without its bars, so a game could ask at any time.
void fitCanvasBeforeBars(Search& search) {
  const Trial& before = search.trial();
  if (!before.shrunkCanvas) return;
  const std::string canvas = textOf(*before.shrunkCanvas);
  std::optional<Trial> trial = search.attempt({{"canvas", canvas}});
  if (!trial || !runsAsWell(*trial, before) || lookAlike(*trial, before)) return;
  search.adopt({{"canvas", {canvas, "it asks for its height before it adds its commands"}}},
               std::move(trial));
}

}  // namespace

void fitScreen(Search& search) {
  if (!search.isOpen("screen")) return;
  const auto pictures = guess::largestPictures(*archiveOf(search.suite()));
  for (const Stage& stage : stagesIn(search.trial(), pictures)) {
    if (tryStage(search, stage)) return;
  }
}

void fitCanvas(Search& search) {
  fitCanvasBeforeFullScreen(search);
  if (!search.found().contains("canvas")) fitCanvasBeforeBars(search);
}

void fitFonts(Search& search) {
  const std::ptrdiff_t crowded = crowdedScenesIn(search.trial());
  const std::ptrdiff_t withText = std::ranges::count(search.trial().scenes, true, &Scene::hasText);
  if (crowded == 0 || crowded * 3 < withText) return;
  // East Asian characters cannot be read any smaller.
  const int least = leastFontHeight(search.settings().locale);
  const int usual = fontHeightsOf(search.settings()).value_or(FontHeights{})[1];
  for (const FontHeights heights : {FontHeights{13, 14, 18}, {9, 13, 15}, {9, 10, 13}}) {
    if (heights[0] < least || heights[1] >= usual) continue;
    const std::string text = fmt::format("{},{},{}", heights[0], heights[1], heights[2]);
    std::optional<Trial> trial = search.attempt({{"font-heights", text}});
    if (!trial || !runsAsWell(*trial, search.trial()) || crowdedScenesIn(*trial) * 4 > crowded) {
      continue;
    }
    return search.adopt({{"font-heights", {text, "in a trial, larger text overlapped"}}},
                        std::move(trial));
  }
}

}  // namespace candybar::trial
