// The instruction sets for which kernels are compiled. Include it before Highway's headers.
#pragma once

#include <vector>

// Only AVX-512, AVX2 and the baseline, which on Arm is NEON: each further one lengthens the build.
#define HWY_DISABLED_TARGETS (~(HWY_AVX3 | HWY_AVX2 | HWY_EMU128 | HWY_SCALAR | HWY_BASELINE_NEON))

namespace candybar {

// Those of a module's kernels that this processor can run, fastest first. The first two are null if
// they were not compiled.
//
// The compiler is asked about the processor, and not Highway's library, because merely loading
// that library spends 6 ms calibrating a timer. So nothing refers to it, and the linker drops it.
template <class Table>
std::vector<const Table*> supportedAmong([[maybe_unused]] const Table* avx512,
                                         [[maybe_unused]] const Table* avx2,
                                         const Table& baseline) {
  std::vector<const Table*> supported;
#if defined(__x86_64__) || defined(__i386__)
  const bool hasAvx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
                       __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("fma");
  const bool hasAvx512 = hasAvx2 && __builtin_cpu_supports("avx512f") &&
                         __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512dq") &&
                         __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512cd");
  if (hasAvx512 && avx512 != nullptr && avx512 != &baseline) supported.push_back(avx512);
  if (hasAvx2 && avx2 != nullptr && avx2 != &baseline) supported.push_back(avx2);
#endif
  supported.push_back(&baseline);
  return supported;
}

}  // namespace candybar
