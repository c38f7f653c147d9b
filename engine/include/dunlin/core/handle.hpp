#pragma once

#include <cstdint>

namespace dunlin {

/// Names one item of a Pool. It goes stale when the item is removed, and never names a later item by mistake.
template <typename Tag>
struct Handle {
    std::uint32_t index{};
    std::uint32_t generation{};

    friend constexpr bool operator==(Handle, Handle) = default;
    /// False for a handle that was never given a value. It does not tell whether the item still exists.
    constexpr explicit operator bool() const { return generation != 0; }
};

}  // namespace dunlin
