#include "launch/guess/region.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/errors.h"
#include "base/text.h"
#include "base/text_encoding.h"

namespace candybar::guess {
namespace {

struct Region {
  std::string_view language;
  std::string_view locale;
  std::string_view encoding;
};

constexpr Region russia{"Russian", "ru-RU", "cp1251"};
constexpr Region ukraine{"Ukrainian", "uk-UA", "cp1251"};
constexpr Region china{"Chinese", "zh-CN", "gbk"};
constexpr Region taiwan{"traditional Chinese", "zh-TW", "big5"};
constexpr Region japan{"Japanese", "ja-JP", "sjis"};
constexpr Region korea{"Korean", "ko-KR", "euc-kr"};

// Common letters that only one of two related languages has.
constexpr TextView russianOnly = u"ыэъёЫЭЪЁ";
constexpr TextView ukrainianOnly = u"іїєґІЇЄҐ";
constexpr TextView simplifiedOnly = u"们个这开戏关选设帮说请确离继续为时级进载对没";
constexpr TextView traditionalOnly = u"們個這開戲關選設幫說請確離繼續為時級進載對沒";

// An East Asian character says about as much as this many letters.
constexpr int lettersInCharacter = 2;

// More than a language's own name, which any game with a choice of languages has.
constexpr int leastLetters = 10;

bool isBetween(int c, int first, int last) {
  return c >= first && c <= last;
}

bool isLatinLetter(char16_t c) {
  return isBetween(c, 'a', 'z') || isBetween(c, 'A', 'Z');
}

// Games also keep levels in strings, and the alphabets of their own fonts.
bool isProse(TextView text) {
  constexpr std::size_t shortestAlphabet = 24;
  const auto isData = [](char16_t c) {
    return (c < ' ' && c != '\n' && c != '\r' && c != '\t') || isBetween(c, 0xE000, 0xF8FF) ||
           c == 0xFFFD;
  };
  const bool isAlphabet = text.size() >= shortestAlphabet && text.front() < 0x3000 &&
                          std::set(text.begin(), text.end()).size() == text.size();
  return !isAlphabet && std::ranges::none_of(text, isData);
}

struct LetterCounts {
  void add(TextView text) {
    // A single word in Latin letters is mostly a path or a key, which nobody reads.
    const bool isPhrase = text.find(' ', 1) < text.size() - 1;
    for (const char16_t c : text) {
      if (isLatinLetter(c)) latin += isPhrase ? 1 : 0;
      if (c < 0x400) continue;
      if (isBetween(c, 0x400, 0x4FF)) ++cyrillic;
      if (isBetween(c, 0x3040, 0x30FF) || isBetween(c, 0xFF66, 0xFF9F)) kana += lettersInCharacter;
      if (isBetween(c, 0x4E00, 0x9FFF)) han += lettersInCharacter;
      if (isBetween(c, 0xAC00, 0xD7A3)) hangul += lettersInCharacter;
      const auto countIn = [c](TextView letters) {
        return letters.find(c) != letters.npos ? 1 : 0;
      };
      ukrainianLead += countIn(ukrainianOnly) - countIn(russianOnly);
      traditionalLead += countIn(traditionalOnly) - countIn(simplifiedOnly);
    }
  }

  // The region with the most letters, and how many those are.
  std::pair<Region, int> leader() const {
    if (cyrillic > std::max(hangul, han + kana)) {
      return {ukrainianLead > 0 ? ukraine : russia, cyrillic};
    }
    if (hangul > han + kana) return {korea, hangul};
    if (kana * 8 > han) return {japan, han + kana};
    return {traditionalLead > 0 ? taiwan : china, han};
  }

  int latin = 0;
  int cyrillic = 0;
  int kana = 0;
  int han = 0;
  int hangul = 0;
  int ukrainianLead = 0;
  int traditionalLead = 0;
};

std::optional<Region> regionOfStrings(const Habits& habits) {
  LetterCounts counts;
  for (const std::string& string : habits.strings()) {
    if (const Text text = toUtf16(string); isProse(text)) counts.add(text);
  }
  const auto [region, letters] = counts.leader();
  const int rivals = counts.cyrillic + counts.kana + counts.han + counts.hangul - letters;
  // Any game has some English for its programmer. One that asks for the locale may have it for the
  // player too, who must not get another language for no reason.
  const bool mayBeTranslated = habits.hasString("microedition.locale");
  const int mostLatin = mayBeTranslated ? letters * 2 / 3 : letters * 8;
  if (letters < leastLetters || rivals * 2 > letters || counts.latin > mostLatin) {
    return std::nullopt;
  }
  return region;
}

bool isNonAscii(unsigned char byte) {
  return byte >= 0x80;
}

// A path of a text file that is in UTF-8, unless another is in something else.
std::optional<std::string> fileInUtf8(const Resources& resources) {
  constexpr int mostFiles = 64;
  std::optional<std::string> found;
  int filesRead = 0;
  for (const std::string& path : resources.list()) {
    const std::string extension = toLowerAscii(path.substr(path.rfind('.') + 1));
    if (std::ranges::count(split("txt lng lang properties xml ini csv", ' '), extension) == 0) {
      continue;
    }
    if (++filesRead > mostFiles) break;
    try {
      const std::string bytes = resources.read(path).value_or("");
      if (std::ranges::none_of(bytes, isNonAscii) || bytes.find('\0') != bytes.npos) continue;
      if (!isUtf8(bytes)) return std::nullopt;
      found = path;
    } catch (const FileError&) {
      continue;  // The game may never load it.
    }
  }
  return found;
}

bool namesUtf8(const Habits& habits) {
  return std::ranges::any_of(split("UTF-8 utf-8 UTF8 utf8", ' '),
                             [&](std::string_view name) { return habits.hasString(name); });
}

}  // namespace

Hints regionOf(const Resources& resources, const Habits& habits) {
  const std::optional<Region> region = regionOfStrings(habits);
  if (!region) return {};
  const std::string reason = fmt::format("its strings are in {}", region->language);
  Hints hints{{"locale", {std::string(region->locale), reason}}};
  if (region->encoding == russia.encoding && habits.decodesCyrillic()) return hints;
  // Some phones had UTF-8 as their default in every region.
  const auto file = namesUtf8(habits) ? std::nullopt : fileInUtf8(resources);
  hints["encoding"] = file ? SettingHint{"utf-8", "its text files are in UTF-8"}
                           : SettingHint{std::string(region->encoding), reason};
  return hints;
}

std::optional<std::string> encodingOf(std::string_view bytes) {
  int high = 0;
  int inRuns = 0;   // Accented letters seldom come three in a row.
  int belowA0 = 0;  // Shift JIS starts its kana and commonest characters with these.
  int belowC0 = 0;  // Cp1251 has few letters here, where Korean and Chinese have a third of theirs.
  int lateLeads = 0;  // Korean has no common character that starts beyond 0xC8.
  int run = 0;
  for (const unsigned char byte : bytes) {
    run = isNonAscii(byte) ? run + 1 : 0;
    if (run == 0) continue;
    ++high;
    inRuns += run >= 3 ? 1 : 0;
    belowA0 += byte < 0xA0 ? 1 : 0;
    belowC0 += byte < 0xC0 ? 1 : 0;
    lateLeads += run % 2 == 1 && byte > 0xC8 ? 1 : 0;
  }
  if (high >= 2 && isUtf8(bytes)) return "utf-8";
  if (high < 6) return std::nullopt;
  if (belowA0 * 3 > high) return std::string(japan.encoding);
  if (inRuns * 3 < high) return std::nullopt;
  if (belowC0 * 8 < high) return std::string(russia.encoding);
  return std::string(lateLeads * 20 < high ? korea.encoding : china.encoding);
}

}  // namespace candybar::guess
