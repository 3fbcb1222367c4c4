// One of a target's two pictures, prepared for drawing.
#pragma once

#include <cstddef>

#include "raster/target.h"

namespace candybar::raster {

// Clip space to pixels along one axis: pixel * w = coordinate * scale + w * centre.
struct Axis {
  float scale = 0;
  float centre = 0;

  // Triangles are clipped to this range, within which their edge functions fit 32 bits.
  float guardLow = 0;
  float guardHigh = 0;
};

// Its pixels are counted from the corner of the first block that the scissor rectangle touches.
struct Layer {
  Layer() = default;
  Layer(const Target& target, bool isSharp);

  void setViewport(const Rect& viewport);

  // Where a pixel's depth is. The rest of its block's rows follow it.
  Depth* depthAt(int column, int row) const { return depth + depthIndex(column, row, depthPitch); }

  Surface color;
  Depth* depth = nullptr;
  std::size_t depthPitch = 0;  // The whole surface's depthStride().
  bool hasAlpha = false;
  Rect scissor;             // If it is empty, so is all the rest.
  bool cutsBlocks = false;  // Some blocks lie only partly within the scissor rectangle.

  Point corner;  // On the whole surface.
  int magnification = 1;
  int slotOffset = 0;  // To add to those slots of which each layer has its own.
  int subpixelBits = 0;
  Axis x;
  Axis y;
  float depthScale = 0;
  float depthCentre = 0;
};

}  // namespace candybar::raster
