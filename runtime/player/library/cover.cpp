#include "player/library/cover.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <iterator>

#include "base/errors.h"
#include "base/exceptions.h"
#include "base/files.h"
#include "base/folders.h"
#include "graphics/png.h"
#include "host/cpu_timer.h"
#include "lcdui/canvas.h"
#include "lcdui/display.h"
#include "rms/record_database.h"

namespace candybar::library {
namespace {

namespace fs = std::filesystem;

constexpr Time coverRunLength = std::chrono::seconds(16);
constexpr Time lookInterval = Milliseconds(200);

// Publishers' logos come first, so a frame counts for less until the first keys have had effect.
constexpr Time firstKeyTime = std::chrono::seconds(3);
constexpr Time logoTime = std::chrono::seconds(5);
constexpr Time keyInterval = Milliseconds(1200);
constexpr Time keyHoldTime = Milliseconds(120);

// Games differ in which key goes on. These mostly pick a menu's first entry, which starts the game.
constexpr std::array onwardKeys{Key::fire, Key::num5, Key::soft1};

// Of the host's CPU time.
constexpr Milliseconds longestCoverTurn{500};
constexpr Milliseconds longestCoverRun{600};

fs::path coverFileOf(const DataFolder& data, const std::string& key) {
  return cacheFolderOf(data) / (key + ".png");
}

// In bits, with each channel cut to three.
double colourEntropyOf(std::span<const Argb> pixels) {
  std::array<int, 512> counts{};
  for (const Argb pixel : pixels) {
    ++counts[(pixel >> 15 & 0700) | (pixel >> 10 & 070) | (pixel >> 5 & 07)];
  }
  double entropy = 0;
  for (const int count : counts) {
    const double share = count / static_cast<double>(pixels.size());
    if (count > 0) entropy -= share * std::log2(share);
  }
  return entropy;
}

// The share of the picture's cells that are not all of one colour.
double detailedShareOf(Size size, std::span<const Argb> pixels) {
  constexpr int cells = 12;
  int detailed = 0;
  for (int cell = 0; cell < cells * cells; ++cell) {
    const int left = cell % cells * size.width / cells;
    const int right = (cell % cells + 1) * size.width / cells;
    const int top = cell / cells * size.height / cells;
    const int bottom = (cell / cells + 1) * size.height / cells;
    const Argb first = pixels[top * size.width + left];
    bool differs = false;
    for (int y = top; y < bottom && !differs; ++y) {
      const std::span<const Argb> row = pixels.subspan(y * size.width + left, right - left);
      differs = std::ranges::count(row, first) < std::ssize(row);
    }
    detailed += differs ? 1 : 0;
  }
  return detailed / static_cast<double>(cells * cells);
}

void sendOnwardKeys(Phone& phone) {
  std::size_t count = 0;
  for (Time time = firstKeyTime; time < coverRunLength; time += keyInterval) {
    const Key key = onwardKeys[count++ % onwardKeys.size()];
    phone.send({.time = time, .verb = Verb::press, .key = key});
    phone.send({.time = time + keyHoldTime, .verb = Verb::release, .key = key});
  }
}

// Keeps the best frame so far. It looks only at whole frames, and at few of them.
class CoverChooser final : public Observer {
public:
  explicit CoverChooser(Phone& phone) : phone_(phone) { phone_.addObserver(*this); }
  ~CoverChooser() override { phone_.removeObserver(*this); }

  // Judges the latest frame, which has stayed on the screen until now.
  void look() {
    if (latest_.pixels.empty()) return;
    if (!interest_) interest_ = interestOf(latest_.size, latest_.pixels);
    const double score = *interest_ * (isCanvas_ ? 1 : 0.2) * (phone_.now() < logoTime ? 0.8 : 1);
    if (score <= bestScore_) return;
    bestScore_ = score;
    best = latest_;
  }

  std::optional<Bitmap> best;

private:
  void presented(const Image& screen) override {
    Displayable* shown = phone_.platform().display->shown();
    if (shown == nullptr || !shown->isShown()) return;  // The menu of commands lies over it.
    latest_.size = screen.size();
    latest_.pixels.assign(screen.pixels().begin(), screen.pixels().end());
    interest_.reset();
    isCanvas_ = shown->as<Canvas>() != nullptr;
  }

  Phone& phone_;
  Bitmap latest_;
  std::optional<double> interest_;
  bool isCanvas_ = false;  // Lists and forms look the same in every game.
  double bestScore_ = 0;
};

}  // namespace

double interestOf(Size size, std::span<const Argb> pixels) {
  constexpr double richEntropy = 5;
  if (pixels.empty()) return 0;
  const double colours = std::min(colourEntropyOf(pixels) / richEntropy, 1.0);
  return std::sqrt(detailedShareOf(size, pixels)) * colours;
}

std::optional<Bitmap> takeCover(const Launch& launch, const std::atomic<bool>& stop) {
  const std::unique_ptr<Phone> phone = launch.makePhone(RecordDatabase::temporary());
  phone->setStopFlag(&stop);
  phone->platform().watchdog.setLimit(longestCoverTurn);
  CoverChooser chooser(*phone);
  sendOnwardKeys(*phone);
  const auto deadline = threadCpuTime() + longestCoverRun;
  for (Time time = lookInterval; time <= coverRunLength; time += lookInterval) {
    const Phone::Stop reason = phone->runUntil(time);
    if (stop) return std::nullopt;
    if (reason == Phone::Stop::idle) phone->waitUntil(time);
    chooser.look();
    const bool hasEnded = reason == Phone::Stop::destroyed || reason == Phone::Stop::halted;
    if (hasEnded || threadCpuTime() > deadline) break;
  }
  if (chooser.best) {
    for (Argb& pixel : chooser.best->pixels) pixel |= 0xFF000000;
  }
  return std::move(chooser.best);
}

std::optional<Bitmap> readCover(const DataFolder& data, const Build& build) {
  const fs::path file = coverFileOf(data, build.key);
  const auto timeOf = [](const fs::path& path) {
    std::error_code ignored;
    return last_write_time(path, ignored);  // The earliest time, if there is no such file.
  };
  const fs::path settings = data.settingsFile({.assignedKey = build.key});
  if (timeOf(file) < std::max(timeOf(build.pathIn(data)), timeOf(settings))) return std::nullopt;
  try {
    const std::string bytes = readFile(file);
    return bytes.empty() ? Bitmap() : decodeImage(bytes);
  } catch (const Throwable&) {
    return std::nullopt;
  } catch (const std::runtime_error&) {
    return std::nullopt;
  }
}

void writeCover(const DataFolder& data, const Build& build, const Bitmap& cover) {
  try {
    createFolder(cacheFolderOf(data));
    writeFile(coverFileOf(data, build.key),
              cover.pixels.empty() ? "" : encodePng(cover.size, cover.pixels));
  } catch (const FileError&) {
    return;  // It is taken again next time.
  }
}

void deleteCover(const DataFolder& data, const std::string& key) {
  deleteFile(coverFileOf(data, key));
}

}  // namespace candybar::library
