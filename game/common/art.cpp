#include "common/art.hpp"

namespace demo {

Art::Art(Assets& assets)
    : atlas{assets.atlas("atlas.xml")}, body{assets.font("default-44.fnt")}, title{assets.font("default-96.fnt")} {}

void Art::panel(Canvas& canvas, const Rect& area) const { canvas.nine_patch(atlas["panel"], area, Insets::all(18)); }

void Art::readout(Canvas& canvas, Vec2 position, std::string_view heading, std::string_view value, Align align) const {
    canvas.text(heading, {.position = position, .font = body, .size = 18, .color = palette::mist, .align = align});
    canvas.text(
        value, {.position = position + Vec2{0, 20}, .font = body, .size = 34, .color = palette::paper, .align = align});
}

}  // namespace demo
