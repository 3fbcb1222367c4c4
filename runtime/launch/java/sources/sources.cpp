#include "launch/java/sources/sources.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/phrases.h"
#include "base/text.h"
#include "base/text_encoding.h"
#include "launch/java/sources/decoding.h"
#include "launch/java/sources/preprocessor.h"

namespace candybar::java {
namespace {

std::string encodingOf(const Layout& layout, const SourceFile& file) {
  const std::string path = resolvePath(file.rootPath + file.path).value_or("") + '/';
  std::string encoding = "UTF-8";
  // A folder sorts before what is in it.
  for (const auto& [place, name] : layout.encodings) {
    if (place == "/" || path.starts_with(place + '/')) encoding = name;
  }
  if (isKnownEncoding(encoding)) return encoding;
  throw FileError({layout.hostPathOf(layout.encodingPlace.path), 0,
                   fmt::format("'{}' is no known encoding", encoding)});
}

// Only the author can tell which encoding is meant, so this shows the text in each that fits it.
std::string readingsOf(std::string_view bytes, int line) {
  constexpr std::size_t lead = 16;
  constexpr std::size_t shown = 48;
  const std::vector<std::string_view> lines = split(bytes, '\n');
  std::string_view text = trim(lines[std::min<std::size_t>(line, lines.size()) - 1]);
  const auto isWide = [](unsigned char byte) { return byte >= 0x80; };
  const auto first = static_cast<std::size_t>(std::ranges::find_if(text, isWide) - text.begin());
  text.remove_prefix(first - std::min(first, lead));
  std::string readings;
  for (const auto& [name, use] : {std::pair("Cp1252", "Western Europe"),
                                  {"Cp1250", "Central Europe"},
                                  {"Cp1251", "Cyrillic"},
                                  {"GBK", "Chinese"}}) {
    const DecodedText reading = decodeAs(name, text);
    if (reading.firstBadLine != 0) continue;
    readings += fmt::format("\n  {:<8}{:<16}{}", name, use,
                            inOneLine(toUtf8(toUtf16(reading.utf8).substr(0, shown))));
  }
  return readings;
}

FileError lostTextError(const Layout& layout, const SourceFile& file, int line) {
  const auto& [path, key] = layout.encodingPlace;
  const std::string readings = readingsOf(file.root->read(file.path).value_or(""), line);
  return FileError(
      {file.root->describe(file.path), line,
       fmt::format("this line is not in {}, so the file's text would be lost\nDeclare the sources' "
                   "encoding with a line {}=NAME in {}.{}{}",
                   encodingOf(layout, file), key,
                   layout.hostPathOf(path).lexically_normal().string(),
                   readings.empty() ? "" : " These are common, and give:", readings)});
}

// Preprocessing would drop the wrong lines if some directives or the symbols were unknown.
std::optional<Diagnostic> obstacleToPreprocessing(const Layout& layout,
                                                  std::span<const Source> sources) {
  for (const Source& source : sources) {
    std::optional<Diagnostic> foreign = findForeignDirective(source);
    if (!foreign) continue;
    foreign->message += ", which Candybar does not run, so all directives count as comments";
    return foreign;
  }
  if (layout.declaresSymbols) return std::nullopt;
  for (const Source& source : sources) {
    const int line = firstLineSwitchedOff(source, layout.symbols);
    if (line == 0) continue;
    return Diagnostic{
        source.file, line,
        fmt::format("this line is for a symbol that nothing declares, so all directives "
                    "count as comments; list the symbols after abilities= in {}",
                    layout.hostPathOf(layout.settingsPath).lexically_normal().string())};
  }
  return std::nullopt;
}

}  // namespace

std::vector<Source> readSources(const Layout& layout, std::span<const SourceFile> files,
                                const Warner& warn) {
  std::vector<Source> sources;
  std::vector<int> badLines;
  for (const SourceFile& file : files) {
    DecodedText decoded =
        decodeSource(file.root->read(file.path).value_or(""), encodingOf(layout, file));
    sources.push_back({file.root->describe(file.path), std::move(decoded.utf8)});
    badLines.push_back(decoded.firstBadLine);
  }

  const auto obstacle =
      layout.preprocesses ? obstacleToPreprocessing(layout, sources) : std::nullopt;
  if (obstacle) warn(*obstacle);
  const bool preprocesses = layout.preprocesses && !obstacle;
  for (std::size_t i = 0; i < sources.size(); ++i) {
    Source& source = sources[i];
    if (preprocesses) source.text = preprocess(source, layout.symbols);
    // Only now is it known which lines are comments.
    if (badLines[i] != 0 && !isAsciiOutsideComments(source.text)) {
      throw lostTextError(layout, files[i], badLines[i]);
    }
  }
  return sources;
}

}  // namespace candybar::java
