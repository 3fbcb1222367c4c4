// Long lists, of which only the rows in view cost anything.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace candybar::window {

using Cells = std::vector<std::string>;

struct Column {
  const char* heading;
  float weight = 1;  // Its share of the width.
};

void forVisibleRows(std::size_t count, const std::function<void(std::size_t row)>& describeRow);

// Fills what is left of the window. Gives the row under the mouse.
std::optional<std::size_t> describeTable(
    const std::vector<Column>& columns, std::size_t count,
    const std::function<Cells(std::size_t row)>& cellsOf,
    const std::function<void(std::size_t row)>& drawOverFirstCell = {});

}  // namespace candybar::window
