#include "blocks/board.hpp"

#include <array>

namespace demo {
namespace {

using dunlin::IVec2;

std::vector<int> random_colors(IVec2 size, dunlin::Random& random) {
    const int cells = size.x * size.y;
    const int kinds = cells < 40 ? 3 : cells < 200 ? 4 : 5;
    std::vector<int> colors(cells);
    for (int& color : colors) color = random.below(kinds);
    // The last two cells are neighbours on a board of any shape, so there is always a first move.
    if (cells > 1) colors[cells - 1] = colors[cells - 2];
    return colors;
}

}  // namespace

Board::Board(IVec2 size, dunlin::Random& random) : Board{size, random_colors(size, random)} {}

Board::Board(IVec2 size, std::span<const int> colors)
    : size_{size}, in_group_(colors.size()), blocks_left_{size.x * size.y} {
    DUNLIN_CHECK(std::ssize(colors) == blocks_left_, "a board needs one colour for each cell");
    cells_.reserve(colors.size());
    for (const int color : colors) cells_.push_back({static_cast<std::int32_t>(cells_.size()), color});
    group_.reserve(colors.size());
    judge();
}

Board::Block Board::at(IVec2 cell) const {
    return dunlin::IRect::at({}, size_).contains(cell) ? cells_[index_of(cell)] : Block{};
}

std::span<const IVec2> Board::group_at(IVec2 cell) {
    const int color = at(cell).color;
    if (color == Block::none) return {};
    group_.assign(1, cell);
    in_group_[index_of(cell)] = true;
    for (std::size_t next = 0; next < group_.size(); ++next) {
        for (const IVec2 step : std::array<IVec2, 4>{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}}) {
            const IVec2 neighbour = group_[next] + step;
            if (at(neighbour).color != color || in_group_[index_of(neighbour)]) continue;
            in_group_[index_of(neighbour)] = true;
            group_.push_back(neighbour);
        }
    }
    for (const IVec2 member : group_) in_group_[index_of(member)] = false;
    return group_.size() >= 2 ? group_ : std::span<const IVec2>{};
}

int Board::clear(IVec2 cell) {
    const std::span<const IVec2> group = group_at(cell);
    if (group.empty()) return 0;
    for (const IVec2 member : group) cells_[index_of(member)] = {};
    const int cleared = static_cast<int>(group.size());
    blocks_left_ -= cleared;
    score_ += points_for(group.size()) + (blocks_left_ == 0 ? clearing_bonus : 0);
    settle();
    judge();
    return cleared;
}

void Board::hash(dunlin::Hasher& hasher) const { hasher.add(score_).add_bytes(std::as_bytes(std::span{cells_})); }

void Board::settle() {
    IVec2 to;
    for (int column = 0; column < size_.x; ++column) {
        to.y = size_.y;
        for (int row = size_.y - 1; row >= 0; --row) {
            const Block block = std::exchange(cells_[index_of({column, row})], {});
            if (block.id == Block::none) continue;
            --to.y;
            cells_[index_of(to)] = block;
        }
        if (to.y < size_.y) ++to.x;
    }
}

void Board::judge() {
    outcome_ = blocks_left_ == 0 ? Outcome::won : Outcome::lost;
    for (int i = size_.x * size_.y - 1; i >= 0 && outcome_ == Outcome::lost; --i) {
        const IVec2 cell{i % size_.x, i / size_.x};
        const int color = at(cell).color;
        if (color != Block::none && (at(cell + IVec2{1, 0}).color == color || at(cell + IVec2{0, 1}).color == color))
            outcome_ = Outcome::playing;
    }
}

}  // namespace demo
