#pragma once

#include "bullets/battle.hpp"
#include "common/shell.hpp"

namespace demo::bullets {

/// The music and sounds of a Battle.
class Soundtrack {
public:
    explicit Soundtrack(Shell& shell) : shell_{shell} {}
    void tick(const Battle& battle);

private:
    void sound(const Happening& happening, const Battle& battle);
    /// For what can happen in every tick: true at most once in `gap_ticks` for each kind.
    bool is_due(Happening::Kind kind, int gap_ticks);

    Shell& shell_;
    std::string_view track_;
    int ticks_{};
    std::array<int, static_cast<std::size_t>(Happening::Kind::phase_ended) + 1> due_{};
};

}  // namespace demo::bullets
