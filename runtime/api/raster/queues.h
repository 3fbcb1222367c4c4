// What the stages of a draw hand to each other. It is small enough to stay in the cache.
#pragma once

#include <array>
#include <cstdint>

#include "raster/target.h"
#include "raster/vertex_store.h"

namespace candybar::raster {

// Triangles that have survived culling. Edge i lies opposite corner i.
struct alignas(64) TriangleQueue {
  static constexpr int capacity = 64;

  template <class T>
  using Each = std::array<T, capacity>;
  template <class T>
  using EachThrice = std::array<Each<T>, 3>;

  // From culling.
  Each<Corners> corners;
  EachThrice<std::int32_t> x;
  EachThrice<std::int32_t> y;
  EachThrice<float> z;
  Each<std::int32_t> turn;  // 1 if it is clockwise on the screen, and else -1.

  // From set-up. An edge's function, edge + stepX * x + stepY * y, is negative outside. Only the
  // whole sum fits 32 bits, so its terms wrap.
  EachThrice<std::int32_t> edge;
  EachThrice<std::int32_t> stepX;
  EachThrice<std::int32_t> stepY;
  EachThrice<float> depth;  // A constant, and the factors of the second and third edge functions.

  // The top left corners of the first and the last block. If the triangle lies between the pixels'
  // centres, `right` is less than `left`.
  Each<std::int32_t> left;
  Each<std::int32_t> top;
  Each<std::int32_t> right;
  Each<std::int32_t> bottom;
};

// Some of a triangle's pixels: a whole block, or as much of one as a vector holds.
struct alignas(16) Stamp {
  std::int32_t triangle;
  std::int32_t x;
  std::int32_t y;
};

struct alignas(64) FragmentQueue {
  static constexpr int blocks = 48;
  static constexpr int slack = 3;  // A small triangle's four blocks are queued with no check.

  template <class T>
  using Each = std::array<T, (blocks + slack) * blockPixels>;

  Each<std::int32_t> alive;            // All ones, or 0 for a pixel that is not to be drawn.
  std::array<Each<float>, 3> weights;  // The edge functions, until perspective is corrected.
  Each<float> depth;
  Each<Argb> color;
  Each<std::int32_t> texelX;  // In 256ths.
  Each<std::int32_t> texelY;
  Each<Argb> texel;
  Each<Stamp> stamps;  // One for each vector of the above.
};

struct Queues {
  // Each clipped triangle's polygon takes a batch, until its pixels have been drawn.
  static constexpr int polygonCapacity = 8;

  TriangleQueue triangles;
  FragmentQueue fragments;
  alignas(64) std::array<float, polygonCapacity * slot::nextBatch> polygons;
  std::array<Stamp, FragmentQueue::blocks + FragmentQueue::slack> blocks;
};

}  // namespace candybar::raster
