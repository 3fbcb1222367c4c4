#include "map/grid_text.h"

#include <fmt/core.h>

#include "base/phrases.h"
#include "base/text.h"

namespace candybar::maps {
namespace {

constexpr auto nowhere = std::string_view::npos;

// Calls `visit` with each piece of the text between separators, empty ones too.
template <class Visitor>
void forEachPiece(std::string_view text, std::string_view separators, Visitor visit) {
  for (std::size_t end = 0; end != nowhere; text.remove_prefix(end + 1)) {
    end = text.find_first_of(separators);
    visit(text.substr(0, end));
  }
}

// Comments become spaces, so that everything else keeps its line.
std::string withoutComments(std::string_view original) {
  std::string text(original);
  for (std::size_t start = 0; (start = text.find_first_of("/#", start)) != nowhere; ++start) {
    const std::string_view rest = std::string_view(text).substr(start);
    std::size_t length = 0;
    if (rest.starts_with("/*")) {
      length = std::min(rest.find("*/", 2), rest.size() - 2) + 2;
    } else if (rest.starts_with("//") || rest.starts_with("# ")) {  // Not a spreadsheet's #REF!.
      length = std::min(rest.find('\n'), rest.size());
    }
    std::replace_if(&text[start], &text[start] + length, [](char c) { return c != '\n'; }, ' ');
  }
  return text;
}

// Takes 12, 0x0C and 12.0, up to the size of a gid.
std::optional<std::int64_t> parseCell(std::string_view word) {
  if (word.starts_with("0x") || word.starts_with("0X")) return parseHex(word.substr(2));
  return parseWhole(word, INT32_MIN, UINT32_MAX);
}

// Calls `visit` with each word of a line, and with "" for each blank cell.
template <class Visitor>
void forEachWord(std::string_view line, Visitor visit) {
  // A tab marks off a cell, which may be blank, unless something else splits the line.
  std::string_view separators = ",;";
  if (line.find_first_of(separators) == nowhere) {
    bool hasSpacedWords = false;
    forEachPiece(line, "\t",
                 [&](auto piece) { hasSpacedWords |= trim(piece).find(' ') != nowhere; });
    separators = hasSpacedWords ? "" : "\t";
  }
  forEachPiece(line, separators, [&](std::string_view field) {
    bool isBlank = true;
    forEachPiece(field, " \t\"", [&](std::string_view word) {
      if (word.empty()) return;
      isBlank = false;
      visit(word);
    });
    if (isBlank) visit("");
  });
}

// A title or a row of headings, as against a row of cells with a slip in it.
bool isHeading(std::string_view line) {
  int others = 0;
  int numbers = 0;
  bool startsWithNumber = false;
  forEachWord(line, [&](std::string_view word) {
    if (word.empty()) return;
    if (numbers + others == 0) startsWithNumber = parseCell(word).has_value();
    ++(parseCell(word) ? numbers : others);
  });
  return !startsWithNumber && others > 0 && others >= numbers;
}

// The inside of the next innermost pair of brackets that starts with a number.
std::optional<std::string_view> nextList(std::string_view text, std::string_view brackets) {
  for (std::size_t open = 0; (open = text.find(brackets[0], open)) != nowhere;) {
    const std::size_t first = text.find_first_not_of(" \t\n", ++open);
    if (first == nowhere || std::string_view("-0123456789").find(text[first]) == nowhere) continue;
    // Brackets after a word are a part of a title.
    const std::string_view before = text.substr(0, open - 1);
    const std::size_t last = before.find_last_not_of(" \t\n");
    if (last != nowhere && std::string_view("=,({}[]").find(text[last]) == nowhere) continue;
    return text.substr(open, text.find(brackets[1], open) - open);
  }
  return std::nullopt;
}

class GridParser {
public:
  GridParser(const Source& source, std::string_view text)
      : source_(source), text_(withoutComments(text)), lines_(text_) {}

  std::optional<GridNumbers> parse(std::optional<int> columns) {
    // Java puts square brackets before its braces, so they count only where there are none.
    const bool isSourceCode = readLists("{}") || readLists("[]");
    if (!isSourceCode) readLines(text_, true);
    dropPadding();
    if (rows_.empty()) throw Unreadable{0, "there are no numbers in it"};
    if (columns) reflow(*columns);

    const std::size_t width = commonWidth();
    GridNumbers grid{{static_cast<int>(width), static_cast<int>(rows_.size())},
                     HeapVector<std::int64_t>(source_.model().heap),
                     HeapVector<int>(source_.model().heap),
                     isSourceCode};
    grid.values.reserve(grid.size.area());
    for (const Row& row : rows_) {
      // A ragged row is an error already. Evening it out lets its tiles be checked too.
      const auto cells = std::span(values_).subspan(row.first, std::min(row.length, width));
      grid.values.insert(grid.values.end(), cells.begin(), cells.end());
      grid.values.insert(grid.values.end(), width - cells.size(), GridNumbers::blank);
      grid.rowLines.push_back(row.line);
    }
    return grid;
  }

private:
  struct Row {
    int line = 0;
    std::size_t first = 0;
    std::size_t length = 0;
    std::size_t filled = 0;  // The length without blank cells at the end.
  };

  int lineOf(std::string_view part) { return lines_.lineAt(part.data() - text_.data()); }

  // Each list is a row, but the rows of a lone list are its lines.
  bool readLists(std::string_view brackets) {
    std::string_view rest = text_;
    for (bool isFirst = true; const auto list = nextList(rest, brackets); isFirst = false) {
      const std::string_view before = rest.substr(0, list->data() - rest.data());
      rest.remove_prefix(before.size() + list->size());
      if (!isFirst && before.find_first_not_of(" \t\n,{}[]") != nowhere) {
        throw Unreadable{lineOf(*list), "a second array starts here, but a grid is one array"};
      }
      if (rest.empty()) throw Unreadable{lineOf(*list), "this bracket is never closed"};
      if (isFirst && !nextList(rest, brackets)) {
        readLines(*list, false);
      } else {
        startRow(lineOf(trim(*list)));
        forEachPiece(*list, "\n", [&](std::string_view line) { readWords(line, false); });
      }
    }
    return !rows_.empty();
  }

  void readLines(std::string_view text, bool isTable) {
    forEachPiece(text, "\n", [&](std::string_view line) {
      if (line.find_first_not_of(' ') == nowhere) return;
      if (isTable && !hasNumbers_ && isHeading(line)) {
        source_.warn(lineOf(line), quote(trim(line)) + " is taken for a title, and skipped");
        rows_.clear();
        return;
      }
      startRow(lineOf(line));
      readWords(line, isTable);
      if (rows_.back().length == 0) rows_.pop_back();
    });
  }

  void startRow(int line) { rows_.push_back({line, values_.size()}); }

  void readWords(std::string_view line, bool keepsBlanks) {
    Row& row = rows_.back();
    forEachWord(line, [&](std::string_view word) {
      if (word.empty() && !keepsBlanks) return;
      const auto value = parseCell(word);
      if (!value && !word.empty()) {
        source_.error(lineOf(line), quote(word) + " is not a tile number");
      }
      values_.push_back(value.value_or(GridNumbers::blank));
      ++row.length;
      if (word.empty()) return;
      row.filled = row.length;
      hasNumbers_ = true;
    });
  }

  // A row of nothing but separators is empty cells in a grid that leaves its empty cells blank,
  // and a spreadsheet's padding in one that spells them out.
  void dropPadding() {
    const auto isBare = [](const Row& row) { return row.filled == 0; };
    while (!rows_.empty() && isBare(rows_.back())) rows_.pop_back();
    const auto bare = std::ranges::find_if(rows_, isBare);
    if (bare == rows_.end()) return;

    const bool spellsEmpties =
        std::ranges::any_of(values_, [](auto n) { return n == 0 || n == -1; });
    const std::size_t width = std::ranges::max(rows_, {}, &Row::filled).filled;
    const bool leavesBlanks = std::ranges::any_of(rows_, [&](const Row& row) {
      const auto cells = std::span(values_).subspan(row.first, std::min(row.length, width));
      return !isBare(row) && std::ranges::count(cells, GridNumbers::blank) > 0;
    });
    if (leavesBlanks) return;
    if (!spellsEmpties) {
      throw Unreadable{bare->line,
                       "is this a row of empty cells? Write 0 or -1 in them, or delete it"};
    }
    std::erase_if(rows_, isBare);
  }

  void reflow(int columns) {
    if (columns < 1) throw Unreadable{0, "the number of columns must be at least 1"};
    const std::size_t width = columns;
    HeapVector<Row> rows(rows_.get_allocator());
    std::size_t count = 0;
    for (const Row& row : rows_) {
      for (std::size_t i = 0; i < row.filled; ++i, ++count) {
        if (count % width == 0) rows.push_back({row.line, count, width, width});
        values_[count] = values_[row.first + i];
      }
    }
    if (count % width != 0) {
      throw Unreadable{rows.back().line,
                       fmt::format("its {} numbers do not fill rows of {}", count, width)};
    }
    rows_ = std::move(rows);
  }

  std::size_t commonWidth() const {
    // A spreadsheet pads every row to one length. In other text, a last comma is no cell.
    const auto isAsLongAsFirst = [&](const Row& row) { return row.length == rows_[0].length; };
    if (std::ranges::all_of(rows_, isAsLongAsFirst)) {
      return std::ranges::max(rows_, {}, &Row::filled).filled;
    }
    std::map<std::size_t, std::size_t> votes;
    std::size_t width = rows_[0].filled;
    for (const Row& row : rows_) {
      if (++votes[row.filled] > votes[width]) width = row.filled;
    }
    for (const Row& row : rows_) {
      if (row.filled == width) continue;
      source_.error(row.line, fmt::format("ragged row: it has {} instead of {}",
                                          counted(row.filled, "cell"), width));
    }
    return width;
  }

  const Source& source_;
  std::string text_;
  LineCounter lines_;
  HeapVector<std::int64_t> values_{source_.model().heap};
  HeapVector<Row> rows_{source_.model().heap};
  bool hasNumbers_ = false;
};

}  // namespace

std::optional<GridNumbers> parseGrid(const Source& source, std::string_view text,
                                     std::optional<int> columns) {
  return GridParser(source, text).parse(columns);
}

}  // namespace candybar::maps
