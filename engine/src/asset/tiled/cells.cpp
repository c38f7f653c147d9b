#include "dunlin/asset/map_cells.hpp"
#include "dunlin/core/error.hpp"
#include "dunlin/core/format.hpp"

namespace dunlin {
namespace {

std::uint64_t chunk_key(IVec2 cell) {
    return std::uint64_t{static_cast<std::uint32_t>(cell.y) / TileGrid::chunk_side} << 32U |
           static_cast<std::uint32_t>(cell.x) / TileGrid::chunk_side;
}

}  // namespace

const TileGrid::Chunk* TileGrid::find(IVec2 cell) const {
    const auto found = chunks_.find(chunk_key(cell));
    return found != chunks_.end() ? &found->second : nullptr;
}

Tile TileGrid::operator[](IVec2 cell) const {
    const Chunk* chunk = find(cell);
    return chunk != nullptr ? chunk->tiles[place_of(cell)] : Tile{};
}

void TileGrid::set_row(IVec2 first, std::span<const Tile> tiles) {
    while (true) {
        const std::size_t count = std::min<std::size_t>(tiles.size(), steps_in_chunk(first.x, 1));
        set_in_chunk(first, tiles.first(count));
        tiles = tiles.subspan(count);
        if (tiles.empty()) return;
        // Cells this far out are all alike: a tile is refused, and there is nothing to erase.
        first.x = std::min(first.x, 2 * max_cell_coordinate);
        first.x += static_cast<int>(count);
    }
}

void TileGrid::set_in_chunk(IVec2 first, std::span<const Tile> tiles) {
    const auto count_used = [](std::span<const Tile> row) {
        return static_cast<int>(std::ranges::count_if(row, [](Tile tile) { return static_cast<bool>(tile); }));
    };
    const int added = count_used(tiles);
    auto found = chunks_.find(chunk_key(first));
    if (found == chunks_.end()) {
        if (added == 0) return;
        if (!IRect{}.grown(max_cell_coordinate).contains(first)) {
            throw Error{format("the cell {},{} is over {} from the origin", first.x, first.y, max_cell_coordinate)};
        }
        const IVec2 corner = first - IVec2{within(first.x), within(first.y)};
        found = chunks_.emplace(chunk_key(first), Chunk{corner}).first;
        bounds_ = bounds_.united(IRect::at(corner, {chunk_side, chunk_side}));
    }
    Chunk& chunk = found->second;
    const std::span<Tile> row = std::span{chunk.tiles}.subspan(place_of(first), tiles.size());
    chunk.used += added - count_used(row);
    std::ranges::copy(tiles, row.begin());
    if (chunk.used == 0) chunks_.erase(found);
}

// Sorted, because the order of a hash table differs between platforms and a game's rules must not.
std::vector<IVec2> TileGrid::chunk_corners() const {
    std::vector<IVec2> corners;
    corners.reserve(chunks_.size());
    for (const auto& entry : chunks_) corners.push_back(entry.second.corner);
    std::ranges::sort(corners, {}, [](IVec2 corner) { return std::pair{corner.y, corner.x}; });
    return corners;
}

}  // namespace dunlin
