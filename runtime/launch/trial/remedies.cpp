#include "launch/trial/remedies.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/phrases.h"
#include "handsets/names.h"
#include "launch/guess/region.h"
#include "suite/suite_files.h"

namespace candybar::trial {
namespace {

// With a comma between them. Games that refuse in other words are known by standing still.
constexpr std::string_view complaints =
    "too large,too small,too big,resolution,screen size,landscape,portrait,not supported,"
    "unsupported,not compatible,incompatible,wrong phone,wrong device,enough memory,out of memory,"
    "expired";

std::string allTextOf(const Trial& trial) {
  return toLowerAscii(joined(trial.texts, " ", toUtf8));
}

bool complains(const Trial& trial) {
  const std::string text = allTextOf(trial);
  return std::ranges::any_of(split(complaints, ','),
                             [&](std::string_view words) { return text.find(words) != text.npos; });
}

std::ptrdiff_t picturesIn(const Trial& trial) {
  std::set<std::uint64_t> pictures;
  for (const Scene& scene : trial.scenes) {
    if (!scene.isBlank) pictures.insert(scene.picture);
  }
  return std::ssize(pictures);
}

bool isRefusing(const Trial& trial) {
  return trial.failedAtOnce || complains(trial);
}

bool isStuck(const Trial& trial) {
  return isRefusing(trial) || (picturesIn(trial) <= 2 && !trial.wasCutShort);
}

bool isCured(const Trial& changed, const Trial& before) {
  if (isRefusing(changed) || (changed.failure && !before.failure)) return false;
  const bool showedNothing = picturesIn(before) == 0;
  return picturesIn(changed) >= (isRefusing(before) || showedNothing ? 1 : picturesIn(before) + 3);
}

int yearOfBuild(const ArchiveResources& jar) {
  constexpr int lastYearOfPhones = 2015;
  int year = 0;
  for (const std::string& path : jar.list()) {
    if (path.ends_with(".class")) year = std::max(year, jar.yearOf(path));
  }
  // Any other date is that of a repacking, or of no clock at all.
  return year >= 2001 && year <= lastYearOfPhones ? year : 2005;
}

// The phones that its strings name, as it would look for them in microedition.platform.
void addNamedPhones(const guess::Habits& habits, std::vector<SettingTexts>& remedies) {
  constexpr std::size_t longestName = 40;
  int left = 3;
  for (const std::string& text : habits.strings()) {
    const auto isPlain = [](char c) {
      return c > ' ' && c <= 'z' && c != '#' && c != '"' && c != '.';
    };
    if (text.size() > longestName || !std::ranges::all_of(text, isPlain)) continue;
    const auto phone = guess::phoneInName(text);
    if (!phone) continue;
    const Device& model = phone->device().modelFor(phone->screen.value_or(phone->maker->screen));
    const bool isKnown = model.platform.find(text) != model.platform.npos;
    remedies.push_back({{"device", std::string(model.family)},
                        {"platform", isKnown ? std::string(model.platform) : text + "/1.0"}});
    if (--left == 0) return;
  }
}

// Only those that the code could notice.
std::vector<SettingTexts> remediesFor(const Search& search, const guess::Habits& habits) {
  std::vector<SettingTexts> remedies;
  const auto addIf = [&](bool couldHelp, const char* name, std::string_view values) {
    if (!couldHelp) return;
    for (const std::string_view value : split(values, ' ')) {
      remedies.push_back({{name, std::string(value)}});
    }
  };
  const Trial& trial = search.trial();
  const bool measures = habits.callsAny("getWidth getHeight");
  const Size named = guess::screenInName(allTextOf(trial)).value_or(search.settings().screen);
  addIf(measures, "screen", fmt::format("{}x{}", named.width, named.height));
  addIf(habits.callsAny("currentTimeMillis getTime getInstance"), "date",
        fmt::format("{}-01-01", yearOfBuild(*archiveOf(search.suite()))));
  if (habits.hasString("microedition.platform")) addNamedPhones(habits, remedies);
  addIf(habits.callsAny("totalMemory freeMemory"), "memory", "8192 65536");
  addIf(habits.hasString("microedition.locale"), "locale", "en en-US en-GB");
  addIf(trial.failure.has_value(), "encoding", "utf-8");
  addIf(habits.callsAny("repaint") && picturesIn(trial) == 0, "sync-paint", "on");
  addIf(measures, "screen", "176x208 320x240 128x160 128x128 176x220 240x400 360x640 640x360");
  return remedies;
}

bool adoptIf(Search& search, const SettingTexts& changes, const std::string& reason,
             bool (*helps)(const Trial& changed, const Trial& before)) {
  std::optional<Trial> trial = search.attempt(changes);
  if (!trial || !helps(*trial, search.trial())) return false;
  search.adopt(withOrigin(changes, reason), std::move(trial));
  return true;
}

// The texts that hold no character beyond a byte, as those bytes.
std::vector<std::string> undecodedTextsIn(const Trial& trial) {
  std::vector<std::string> texts;
  for (const Text& text : trial.texts) {
    if (text.empty()) continue;
    const char16_t highest = std::ranges::max(text);
    if (highest >= 0x80 && highest <= 0xFF) texts.emplace_back(text.begin(), text.end());
  }
  return texts;
}

}  // namespace

void cureFailures(Search& search, const guess::Habits& habits) {
  if (search.trial().drewNullImage) {
    adoptIf(search, {{"skip-null-images", "on"}}, "in a trial, it drew a picture that it lacks",
            [](const Trial& changed, const Trial&) { return !changed.drewNullImage; });
  }
  // Some games read binary data through strings, which only the usual encoding leaves whole.
  if (search.trial().failure) {
    adoptIf(search, {{"encoding", Settings().encoding}}, "in a trial, it failed with its region's",
            [](const Trial& changed, const Trial&) { return !changed.failure; });
  }
  if (!isStuck(search.trial())) return;
  for (const SettingTexts& remedy : remediesFor(search, habits)) {
    if (adoptIf(search, remedy, "in a trial, it got going only with this", isCured)) return;
  }
}

void cureGibberish(Search& search) {
  const std::vector<std::string> texts = undecodedTextsIn(search.trial());
  // A line of UTF-8 may have been broken within a character, so each text has its own vote.
  const std::ptrdiff_t inUtf8 = std::ranges::count(texts, "utf-8", guess::encodingOf);
  const auto encoding =
      inUtf8 * 2 > std::ssize(texts) ? "utf-8" : guess::encodingOf(joined(texts, " "));
  if (!encoding) return;
  adoptIf(search, {{"encoding", *encoding}}, "in a trial, its texts were gibberish without it",
          [](const Trial& changed, const Trial& before) {
            const auto isGone = [&](const Text& text) { return !changed.texts.contains(text); };
            const auto isBroken = [](const Text& text) {
              return text.find(u'\uFFFD') != text.npos;
            };
            const std::ptrdiff_t gone = std::ranges::count_if(before.texts, isGone);
            return (!changed.failure || before.failure) &&
                   gone * 2 > std::ssize(undecodedTextsIn(before)) &&
                   std::ranges::count_if(changed.texts, isBroken) * 2 < gone;
          });
}

}  // namespace candybar::trial
