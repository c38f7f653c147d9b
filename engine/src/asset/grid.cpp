#include "dunlin/asset/grid.hpp"

#include "dunlin/core/error.hpp"
#include "dunlin/core/format.hpp"

namespace dunlin {

Sprite Grid::operator[](int index) const {
    if (index < 0 || index >= std::ssize(cells)) {
        throw Error{format("a grid of {} columns and {} rows has no cell {}", columns, rows, index)};
    }
    return cells[index];
}

}  // namespace dunlin
