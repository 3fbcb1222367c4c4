#pragma once

#include "base/geometry.h"
#include "mascot/arithmetic.h"
#include "mascot/effect.h"
#include "mascot/layout.h"

namespace candybar::mascot {

class Texture;

// What a position, a FigureLayout and an Effect3D say at the moment of a call that draws.
struct Environment {
  Point position;  // It is added to the layout's centre.
  Layout layout;
  AffineTrans transform = AffineTrans::identity();  // From the model to the eye.

  Light light;
  Shading shading;
  Texture* sphereMap = nullptr;

  // A polygon has each of these only if its Material asks for it too.
  bool lights = false;
  bool reflects = true;
  bool blends = true;
};

}  // namespace candybar::mascot
