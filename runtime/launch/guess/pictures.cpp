#include "launch/guess/pictures.h"

#include <algorithm>

#include "base/errors.h"
#include "base/exceptions.h"
#include "base/files.h"
#include "base/text.h"
#include "graphics/png.h"
#include "handsets/names.h"
#include "system/settings.h"

namespace candybar::guess {
namespace {

// A full-screen picture is among the largest files, and its size is near its start.
constexpr std::size_t mostPictures = 24;
constexpr std::size_t pngHeaderBytes = 33;

// A JPEG may have a thumbnail and a colour profile before its size.
constexpr std::size_t longerHeaderBytes[] = {1024, std::size_t{128} << 10};

// Phones with small screens took only small JARs.
constexpr std::size_t mostJarBytesPerPixel = 24;

// A backdrop does not count, since it may be tiled or scrolled.
bool isNamedAsTitle(const Picture& picture) {
  const std::string name = toLowerAscii(picture.path);
  return std::ranges::any_of(split("splash title cover intro menu", ' '),
                             [&](std::string_view word) { return name.find(word) != name.npos; });
}

bool suggestsUsualScreen(const Picture& other, const Picture& candidate) {
  const Size usual = Settings().screen;
  const bool spansIt = other.size.width == usual.width && other.size.height >= 64;
  return other.size == usual || (spansIt && candidate.size.width != usual.width);
}

bool outgrows(const Picture& other, const Picture& candidate) {
  return other.size.width > candidate.size.width && other.size.height > candidate.size.height &&
         (isNamedAsTitle(other) || !isNamedAsTitle(candidate));
}

// A game for several screens has most of its art for the smallest, so only a screen as large as the
// usual one can win by numbers.
bool isContradicted(const Picture& candidate, const std::vector<Picture>& pictures) {
  const std::ptrdiff_t against = std::ranges::count_if(pictures, [&](const Picture& other) {
    return suggestsUsualScreen(other, candidate) || outgrows(other, candidate);
  });
  const bool isLarge = candidate.size.area() >= Settings().screen.area();
  return against >= (isLarge ? std::ranges::count(pictures, candidate.size, &Picture::size) : 1);
}

// Nothing for any other file. Games also scramble their pictures.
std::optional<Size> sizeOfPicture(const ArchiveResources& jar, const std::string& path) {
  const auto measure = [](const std::string& start) -> std::optional<Size> {
    try {
      return measureImage(start);
    } catch (const Throwable&) {
      return std::nullopt;
    }
  };
  try {
    const std::string start = jar.readStart(path, pngHeaderBytes);
    if (start.starts_with("\x89PNG")) return measure(start);
    if (!start.starts_with("\xFF\xD8") && !start.starts_with("GIF8") && !start.starts_with("BM")) {
      return std::nullopt;
    }
    for (const std::size_t bytes : longerHeaderBytes) {
      if (const auto size = measure(jar.readStart(path, bytes))) return size;
    }
  } catch (const FileError&) {
    return std::nullopt;
  }
  return std::nullopt;
}

}  // namespace

std::vector<Picture> largestPictures(const ArchiveResources& jar) {
  std::vector<std::string> paths = jar.list();
  std::ranges::stable_sort(paths, std::greater(),
                           [&](const std::string& path) { return jar.sizeOf(path); });
  // A picture may have any name, but sounds and levels must not crowd out those with the usual
  // ones.
  std::size_t usualNames = 0;
  std::size_t otherNames = 0;
  std::vector<Picture> pictures;
  for (const std::string& path : paths) {
    if (path.ends_with(".class")) continue;
    const bool isUsual = hasExtension(path, ".png") || hasExtension(path, ".jpg");
    if (++(isUsual ? usualNames : otherNames) > mostPictures) continue;
    if (const auto size = sizeOfPicture(jar, path)) pictures.push_back({path, *size});
  }
  return pictures;
}

std::optional<Size> screenFilledBy(Size picture) {
  // Motorola's phones kept a status bar above even a full-screen canvas.
  if (picture == Size{128, 116}) return Size{128, 128};
  if (picture == Size{176, 204}) return Size{176, 220};
  return isScreenSize(picture) ? std::optional(picture) : std::nullopt;
}

std::optional<Size> screenDrawnFor(Size picture) {
  constexpr Size wideScreens[] = {{400, 240}, {480, 320}, {320, 480}, {640, 360},
                                  {640, 480}, {640, 530}, {800, 480}};
  if (std::ranges::count(wideScreens, picture) > 0) return picture;
  return screenFilledBy(picture);
}

std::optional<Picture> fullScreenPicture(const ArchiveResources& jar, bool isMidp1) {
  const std::vector<Picture> pictures = largestPictures(jar);
  const auto votesFor = [&](const Picture& picture) {
    return std::ranges::count(pictures, picture.size, &Picture::size);
  };
  // Among large screens the commonest wins, and among small ones the largest.
  const auto rank = [&](const Picture& picture) {
    const std::int64_t area = picture.size.area();
    return std::pair(area >= Settings().screen.area() ? votesFor(picture) : 0, area);
  };
  const Picture* best = nullptr;
  for (const Picture& picture : pictures) {
    // Sheets of tiles are often square too, and one wide picture is often just a wallpaper.
    const bool mayBeSheet = picture.size.width == picture.size.height && !isMidp1;
    const bool mayBeWallpaper = !screenFilledBy(picture.size) && votesFor(picture) < 2;
    if (!screenDrawnFor(picture.size) || mayBeWallpaper ||
        (mayBeSheet && !isNamedAsTitle(picture))) {
      continue;
    }
    if (best == nullptr || rank(picture) > rank(*best)) best = &picture;
  }
  if (best == nullptr || jar.bytes().size() > best->size.area() * mostJarBytesPerPixel ||
      isContradicted(*best, pictures)) {
    return std::nullopt;
  }
  return *best;
}

}  // namespace candybar::guess
