#pragma once

#include "blocks/board.hpp"
#include "common/art.hpp"

namespace demo {

/// The blocks as they are seen: fading in, falling and bursting. Nothing here affects the rules.
class BoardView {
public:
    /// The side of a cell in the world.
    static constexpr float cell = 24;

    /// The faces are painted by a job, a few in each frame, with `face_side` pixels a side.
    BoardView(App& app, Timeline& timeline, const Board& board, int face_side);
    BoardView(const BoardView&) = delete;
    BoardView& operator=(const BoardView&) = delete;
    ~BoardView();

    static Vec2 center_of(IVec2 at) { return (to_vec2(at) + Vec2{0.5F, 0.5F}) * cell; }

    void highlight(std::span<const IVec2> group);
    /// Call it before the board clears the group.
    void burst(std::span<const IVec2> group);
    void tick();
    void draw(Canvas& canvas) const;

private:
    struct Piece {
        Sprite face{};
        Smooth<Vec2> position{};
        float speed{};
        float opacity{};
        int highlight{};  ///< The piece is lit while this is the view's own.
    };
    struct Burst {
        int id{};
        int age{};
    };

    void create(int id, int color, int face_side);

    App& app_;
    Timeline& timeline_;
    const Board& board_;
    std::vector<Piece> pieces_;
    std::vector<std::vector<Sprite>> faces_of_color_;
    std::vector<Burst> bursts_;
    int highlight_{1};
    bool settling_{};
};

}  // namespace demo
