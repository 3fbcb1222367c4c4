// The instruction sets for which kernels are compiled. Include it before Highway's headers.
#pragma once

// Only AVX-512, AVX2 and the baseline, which on Arm is NEON: each further one lengthens the build.
#define HWY_DISABLED_TARGETS (~(HWY_AVX3 | HWY_AVX2 | HWY_EMU128 | HWY_SCALAR | HWY_BASELINE_NEON))

namespace candybar {

// The compiler is asked about the processor, and not Highway's library, because merely loading
// that library spends 6 ms calibrating a timer. So nothing refers to it, and the linker drops it.
#if defined(__x86_64__) || defined(__i386__)

inline bool hostHasAvx2() {
  return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
         __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("fma");
}

inline bool hostHasAvx512() {
  return hostHasAvx2() && __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512vl") &&
         __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512bw") &&
         __builtin_cpu_supports("avx512cd");
}

#endif

}  // namespace candybar
