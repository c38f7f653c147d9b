#pragma once

#include "blocks/picker.hpp"
#include "common/shell.hpp"

namespace demo::blocks {

/// What is happening on the board, as far as the player has to be told.
enum class Stage : std::uint8_t { playing, asking, closing, leaving };

/// The panels, buttons, cursor and banners of Blocks. It only looks at the game.
class Hud {
public:
    Hud(const Shell& shell, const Game& game, const Pile& pile, const Picker& picker);

    /// `lit` is the size of the group that the player points at.
    void tick(Stage stage, int lit);
    void draw(Canvas& canvas) const;

private:
    void draw_score(Canvas& canvas) const;
    void draw_chain(Canvas& canvas) const;
    void draw_help(Canvas& canvas, Button button) const;
    void draw_advice(Canvas& canvas) const;
    void draw_preview(Canvas& canvas) const;
    void draw_banner(Canvas& canvas) const;
    void draw_question(Canvas& canvas) const;
    void draw_heading(Canvas& canvas, const Rect& panel, std::string_view heading, std::string_view detail) const;

    const Shell& shell_;
    const Art& art_;
    const Game& game_;
    const Pile& pile_;
    const Picker& picker_;
    Stage stage_{};
    Stage banner_stage_{};  ///< It outlasts its stage, to fade.
    int lit_{};
    std::int64_t shown_score_;
    float shown_share_{};  ///< Of the target, or of the board.
    std::array<float, Board::max_multiplier> pearls_{};
    float preview_{};
    float banner_{};
    float advice_{};
    Smooth<Vec2> cursor_;
};

}  // namespace demo::blocks
