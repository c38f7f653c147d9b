#pragma once

#include "common/art.hpp"
#include "common/games.hpp"

namespace demo {

namespace bullets {
class Menagerie;
}

/// A small moving picture of each game, for its card and its page of help.
class Pictures {
public:
    Pictures(Assets& assets, const Art& art);
    Pictures(const Pictures&) = delete;
    Pictures& operator=(const Pictures&) = delete;
    ~Pictures();

    static constexpr Vec2 size{240, 150};

    /// `area` has the proportions of `size`.
    void draw(Canvas& canvas, GameKind game, const Rect& area, float seconds, float opacity) const;

private:
    Assets& assets_;
    const Art& art_;
    std::unique_ptr<bullets::Menagerie> fliers_;
    std::array<Sprite, 4> gems_{};
};

}  // namespace demo
