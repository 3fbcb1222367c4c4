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
  std::vector<const Kernels*> supported;
#if (HWY_TARGETS & HWY_AVX3) && HWY_STATIC_TARGET != HWY_AVX3
  if (hostHasAvx512()) supported.push_back(&N_AVX3::kernels);
#endif
#if (HWY_TARGETS & HWY_AVX2) && HWY_STATIC_TARGET != HWY_AVX2
  if (hostHasAvx2()) supported.push_back(&N_AVX2::kernels);
#endif
  supported.push_back(&HWY_STATIC_DISPATCH(kernels));
  return supported;
}

const Kernels& bestKernels() {
  static const Kernels& best = *supportedKernels().front();
  return best;
}

}  // namespace candybar::raster
#endif
