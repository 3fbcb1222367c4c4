// What the marks of a trial say about the size that a game was laid out for.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "launch/guess/pictures.h"
#include "launch/trial/trial.h"

namespace candybar::trial {

struct Stage {
  Size size;           // Of the canvas that the game seems to expect.
  int barsHeight = 0;  // What its title and commands took of the screen meanwhile.
  std::string reason;
  Size withTexts;  // Enlarged to hold the text that it drew beside that.
};

// Those that differ from the canvas that it had, the likeliest first. `pictures` are the JAR's.
std::vector<Stage> stagesIn(const Trial& trial, std::span<const guess::Picture> pictures);

// Whether a game that was given this size of canvas fills it, as it would if the size is right.
bool fills(const Trial& trial, Size canvas);

// Whether text that stays in one place lies outside the canvas.
bool losesText(const Trial& trial);

// How many rows below the canvas are reached by text or small pictures that stay in one place.
int rowsLostBelow(const Trial& trial);

}  // namespace candybar::trial
