#include "player/states/compression.h"

#include <zstd.h>

#include <algorithm>
#include <bit>
#include <memory>
#include <new>

namespace candybar {

std::string compress(std::string_view bytes, std::string_view reference) {
  const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(),
                                                                     ZSTD_freeCCtx);
  if (!context) throw std::bad_alloc();
  // Level 3 finds more of a reference, and is quicker for it.
  ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, reference.empty() ? 1 : 3);
  if (!reference.empty()) {
    constexpr int smallestWindowLog = 10;
    const auto windowLog = static_cast<int>(std::bit_width(bytes.size() + reference.size()));
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_windowLog, std::max(windowLog, smallestWindowLog));
    ZSTD_CCtx_refPrefix(context.get(), reference.data(), reference.size());
  }
  // Most of this room is never touched, so it is not cleared either.
  const std::size_t room = ZSTD_compressBound(bytes.size());
  const auto packed = std::make_unique_for_overwrite<char[]>(room);
  const std::size_t size =
      ZSTD_compress2(context.get(), packed.get(), room, bytes.data(), bytes.size());
  if (ZSTD_isError(size) != 0) throw std::bad_alloc();
  return {packed.get(), size};
}

std::optional<std::string> decompress(std::string_view packed, std::size_t limit,
                                      std::string_view reference) {
  // zstd's values for an error and for an unknown size are both larger than any limit.
  const unsigned long long size = ZSTD_getFrameContentSize(packed.data(), packed.size());
  if (size > limit) return std::nullopt;
  const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(),
                                                                     ZSTD_freeDCtx);
  if (!context) throw std::bad_alloc();
  ZSTD_DCtx_refPrefix(context.get(), reference.data(), reference.size());
  std::string bytes(size, '\0');
  const std::size_t made =
      ZSTD_decompressDCtx(context.get(), bytes.data(), bytes.size(), packed.data(), packed.size());
  if (made != size) return std::nullopt;
  return bytes;
}

}  // namespace candybar
