#pragma once

#include <array>
#include <bit>
#include <memory>
#include <vector>

#include "asset/bulletml/program.hpp"

namespace dunlin::bulletml {

/// Lends threads their stacks, in sizes that are powers of two. They never move, and are reused.
class Stacks {
public:
    /// So that `count` more of this size can be taken without allocating.
    void reserve(std::uint32_t size, std::size_t count) {
        if (size == 0) return;
        Shelf& shelf = shelves_[std::bit_width(size - 1)];
        while (shelf.spare.size() < count) {
            Block& block = *blocks_.emplace_back(std::make_unique<Block>());
            const std::uint32_t stride = std::bit_ceil(size);
            shelf.made += max_stack / stride;
            shelf.spare.reserve(std::bit_ceil(shelf.made));  // So that giving back never allocates.
            for (std::uint32_t end = max_stack; end > 0; end -= stride) shelf.spare.push_back(&block[end - stride]);
        }
    }

    double* take(std::uint32_t size) {
        if (size == 0) return nullptr;
        lent_ += std::bit_ceil(size);
        reserve(size, 1);
        Shelf& shelf = shelves_[std::bit_width(size - 1)];
        double* stack = shelf.spare.back();
        shelf.spare.pop_back();
        return stack;
    }

    void give_back(double* stack, std::uint32_t size) {
        if (size == 0) return;
        lent_ -= std::bit_ceil(size);
        shelves_[std::bit_width(size - 1)].spare.push_back(stack);
    }

    /// The slots in use.
    std::size_t lent() const { return lent_; }

private:
    using Block = std::array<double, max_stack>;
    struct Shelf {
        std::vector<double*> spare;
        std::size_t made{};
    };

    std::array<Shelf, std::bit_width(max_stack)> shelves_;
    std::vector<std::unique_ptr<Block>> blocks_;
    std::size_t lent_{};
};

}  // namespace dunlin::bulletml
