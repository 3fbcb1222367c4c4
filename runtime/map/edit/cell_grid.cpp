#include "map/edit/cell_grid.h"

namespace candybar::maps {
namespace {

// Calls `visit(cell, length, index)` for each run of a row that lies in one block.
template <class Visitor>
void forEachRun(const Rect& area, Visitor visit) {
  std::size_t index = 0;
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right();) {
      const int length = std::min(CellGrid::blockAround({x, y}).right(), area.right()) - x;
      visit(Point{x, y}, length, index);
      x += length;
      index += length;
    }
  }
}

}  // namespace

std::uint64_t CellGrid::keyOf(Point cell) {
  const Rect area = blockAround(cell);
  return std::uint64_t{static_cast<std::uint32_t>(area.y)} << 32 |
         static_cast<std::uint32_t>(area.x);
}

Rect CellGrid::areaOf(std::uint64_t key) {
  return blockAround({static_cast<int>(key), static_cast<int>(key >> 32)});
}

int CellGrid::indexOf(Point cell) {
  return (cell.y & (blockSide - 1)) * blockSide + (cell.x & (blockSide - 1));
}

CellGrid::Block CellGrid::block(Point cell) const {
  const auto found = blocks_.find(keyOf(cell));
  return found == blocks_.end() ? nullptr : found->second;
}

Gid CellGrid::at(Point cell) const {
  const auto found = blocks_.find(keyOf(cell));
  return found == blocks_.end() || !found->second ? 0 : (*found->second)[indexOf(cell)];
}

void CellGrid::set(Point cell, Gid gid) {
  write(Rect::at(cell, {1, 1}), {&gid, 1});
}

std::vector<Gid> CellGrid::read(const Rect& area) const {
  std::vector<Gid> gids(area.empty() ? 0 : area.size().area());
  forEachRun(area, [&](Point cell, int length, std::size_t index) {
    if (const Block from = block(cell)) std::copy_n(&(*from)[indexOf(cell)], length, &gids[index]);
  });
  return gids;
}

void CellGrid::write(const Rect& area, std::span<const Gid> gids) {
  forEachRun(area, [&](Point cell, int length, std::size_t index) {
    const auto run = gids.subspan(index, length);
    Block& to = blocks_[keyOf(cell)];
    if (!to && std::ranges::count(run, 0) == length) return;
    if (!to) to = std::make_shared<Block::element_type>();
    if (to.use_count() > 1) to = std::make_shared<Block::element_type>(*to);
    std::ranges::copy(run, &(*to)[indexOf(cell)]);
  });
}

std::vector<Rect> CellGrid::usedBlocks() const {
  std::vector<Rect> used;
  for (const auto& [key, cells] : blocks_) {
    if (cells && !std::ranges::all_of(*cells, isEmptyCell)) used.push_back(areaOf(key));
  }
  std::ranges::sort(used, {}, [](const Rect& area) { return std::pair(area.y, area.x); });
  return used;
}

bool CellGrid::agrees(const CellGrid& other) const {
  return std::ranges::all_of(blocks_, [&](const auto& entry) {
    const Rect area = areaOf(entry.first);
    return entry.second == other.block(area.origin()) || read(area) == other.read(area);
  });
}

}  // namespace candybar::maps
