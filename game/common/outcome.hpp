#pragma once

#include <array>
#include <cstdint>

namespace demo {

enum class Outcome : std::uint8_t { playing, won, lost };

constexpr const char* name_of(Outcome outcome) {
    return std::array{"playing", "won", "lost"}[static_cast<std::size_t>(outcome)];
}

}  // namespace demo
