#include "raster/deform.h"

#include <algorithm>
#include <utility>

#include "raster/kernels.h"

namespace candybar::raster {

void morph(const VectorArray& base, std::span<const MorphTarget> targets, VectorArray& result) {
  result = base;
  const int count = wholeBatches(base.count()) * base.components();
  for (const auto& [array, weight] : targets) {
    if (weight == 0 || array == nullptr || array->count() != base.count() ||
        array->components() != base.components()) {
      continue;
    }
    bestKernels().addMorph(base.component(0), array->component(0), weight, count,
                           result.component(0));
  }
}

Skin::Skin(std::span<const Influence> influences) {
  const auto keyOf = [](const Influence& influence) {
    return std::pair(influence.vertex / vertexBatch * vertexBatch, influence.bone);
  };
  std::vector<Influence> sorted(influences.begin(), influences.end());
  std::stable_sort(sorted.begin(), sorted.end(),
                   [&](const Influence& a, const Influence& b) { return keyOf(a) < keyOf(b); });
  for (const Influence& influence : sorted) {
    if (influence.vertex < 0 || influence.bone < 0) continue;
    const auto [firstVertex, bone] = keyOf(influence);
    if (batches_.empty() || batches_.back().firstVertex != firstVertex ||
        batches_.back().bone != bone) {
      batches_.push_back({firstVertex, bone});
    }
    batches_.back().weights[influence.vertex - firstVertex] += influence.weight;
  }
}

void Skin::apply(const VectorArray& source, std::span<const Mat4> bones,
                 VectorArray& result) const {
  result.reset(source.count(), 3);
  if (source.components() < 3) return;
  const Kernels& kernels = bestKernels();
  for (const BoneWeights& batch : batches_) {
    if (batch.firstVertex < source.count() && std::cmp_less(batch.bone, bones.size())) {
      kernels.addBone(source, batch, bones[batch.bone], result);
    }
  }
}

}  // namespace candybar::raster
