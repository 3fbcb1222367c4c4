#include "raster/kernels.h"

#include "graphics/vector_targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "raster/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "raster/simd/stamps.h"
#include "raster/simd/triangle_assembler.h"
#include "raster/simd/vertex_stages.h"

HWY_BEFORE_NAMESPACE();
namespace candybar::raster::HWY_NAMESPACE {

constexpr Kernels kernels{.addMorph = addMorph,
                          .addBone = addBone,
                          .transform = transform,
                          .project = project,
                          .drawTriangles = drawTriangles,
                          .clearDepth = clearDepth};

}  // namespace candybar::raster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace candybar::raster {

std::vector<const Kernels*> supportedKernels() {
  return supportedAmong<Kernels>(HWY_CHOOSE_AVX3(kernels), HWY_CHOOSE_AVX2(kernels),
                                 HWY_STATIC_DISPATCH(kernels));
}

const Kernels& bestKernels() {
  static const Kernels& best = *supportedKernels().front();
  return best;
}

}  // namespace candybar::raster
#endif
