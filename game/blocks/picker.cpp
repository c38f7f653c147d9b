#include "blocks/picker.hpp"

#include "common/bindings.hpp"

namespace demo::blocks {
namespace {

// The camera keeps the cursor in here, clear of the panels.
constexpr Rect comfortable{360, 110, 560, 520};

}  // namespace

Picker::Picker(IVec2 size, Device device)
    : layout_{size},
      camera_{screen, {.bounds = Rect::at({}, screen), .min_zoom = 1, .max_zoom = layout_.closest_zoom()}},
      device_{device},
      cursor_{size.x / 2, size.y / 2} {}

Picker::Target Picker::update(Input& input, Duration period, Game& game, const Pile& pile, bool asking) {
    asking_ = asking;
    Target chosen = follow_pointers(input, game, pile);
    const bool confirms = follow_keys(input, game.board());
    if (device_ == Device::cursor) {
        pointed_ = asking ? Target{answer_} : Target{.spot = pile.spot_under(Pile::center_of(cursor_))};
    } else if (press_) {
        pointed_ = press_->target;
    } else {
        // A finger that has lifted is not hovering over anything, and neither is a mouse that drags.
        pointed_ = device_ == Device::mouse && !input.pointer_down() ? target_at(input.pointer(), pile) : Target{};
    }
    if (confirms) chosen = pointed_;
    if (input.pressed("undo")) chosen = {Button::undo};
    if (input.pressed("hint")) chosen = {Button::hint};
    if (layout_.zooms()) move_camera(input, period, chosen.button);
    return chosen;
}

void Picker::reveal(IVec2 cell) {
    cursor_ = cell;
    following_cursor_ = true;
}

Picker::Target Picker::target_at(Vec2 point, const Pile& pile) const {
    using enum Button;
    for (const auto& [button, shown] : {std::pair{undo, true},
                                        {hint, true},
                                        {zoom_in, layout_.zooms()},
                                        {zoom_out, layout_.zooms()},
                                        {take_back, asking_},
                                        {finish, asking_}}) {
        if (shown && places::of(button).contains(point)) return {button};
    }
    for (const Rect& cover : {places::score_panel, places::chain_panel, places::pause_corner}) {
        if (cover.contains(point)) return {};
    }
    return asking_ ? Target{} : Target{.spot = pile.spot_under(layout_.to_cells(camera_.to_world(point)))};
}

// A press that has not moved keeps its block even if that falls away from under it.
bool Picker::still_holds(const PointerData& event, float slop, Game& game, const Pile& pile) const {
    if (distance(event.position, press_->start) <= slop) return true;
    const Target under = target_at(event.position, pile);
    if (press_->target.button != Button::none) return under.button == press_->target.button;
    return !layout_.zooms() && std::ranges::count(game.group_at(press_->target.spot), under.spot) > 0;
}

Picker::Target Picker::follow_pointers(Input& input, Game& game, const Pile& pile) {
    using Kind = PointerData::Kind;
    Target chosen;
    for (const PointerEvent& event : input.pointer_events()) {
        device_ = event->is_touch ? Device::touch : Device::mouse;
        const float slop = event->is_touch ? input.options().touch_slop : input.options().mouse_slop;
        const bool is_main = event->button == MouseButton::left && event->touches.size() <= 1;
        if (event->kind == Kind::down) {
            press_.reset();
            if (is_main) press_ = Press{target_at(event->position, pile), event->position};
        } else if (press_ && (event->kind == Kind::cancel || !still_holds(*event, slop, game, pile))) {
            press_.reset();
        } else if (press_ && event->kind == Kind::up && is_main) {
            chosen = std::exchange(press_, {})->target;
        }
    }
    // The release may have gone to the pause screen.
    if (!input.pointer_down()) press_.reset();
    return chosen;
}

// The first key only shows the cursor. Returns whether the player confirmed what it is on.
bool Picker::follow_keys(const Input& input, const Board& board) {
    const auto step = [&](Action back, Action on) {
        return (input.repeated(on) ? 1 : 0) - (input.repeated(back) ? 1 : 0);
    };
    const IVec2 move{step("left", "right"), step("up", "down")};
    const bool confirms = input.pressed("confirm");
    const bool was_shown = device_ == Device::cursor;
    if (move != IVec2{} || confirms) {
        device_ = Device::cursor;
        following_cursor_ = true;
        if (!was_shown && pointed_.spot != nowhere) cursor_ = board.cell_of(pointed_.spot);
    }
    if (asking_) {
        if (move.x != 0) answer_ = move.x < 0 ? Button::take_back : Button::finish;
    } else if (was_shown) {
        cursor_ = {std::clamp(cursor_.x + move.x, 0, board.size().x - 1),
                   std::clamp(cursor_.y + move.y, 0, board.size().y - 1)};
    }
    // It never rests in the air.
    const int bottom = board.size().y - 1;
    while (cursor_.x > 0 && board.color_at(board.spot_of({cursor_.x, bottom})) == 0) --cursor_.x;
    while (cursor_.y < bottom && board.color_at(board.spot_of(cursor_)) == 0) ++cursor_.y;
    return confirms && was_shown;
}

void Picker::move_camera(const Input& input, Duration period, Button chosen) {
    constexpr float fastest_zoom = 0.05F;
    camera_.advance(input, period);
    const Button held = press_ ? press_->target.button : chosen;
    zoom_speed_ = std::abs(zoom_speed_) < 0.001F ? 0 : zoom_speed_ * 0.85F;
    float zoom = zoom_direction(input, {"undo", "hint", "confirm"});
    if (held == Button::zoom_in || held == Button::zoom_out) zoom = held == Button::zoom_in ? 1 : -1;
    if (zoom != 0) zoom_speed_ = zoom * fastest_zoom;
    const Vec2 cursor = to_screen(Pile::center_of(cursor_));
    if (zoom_speed_ != 0) camera_.zoom(1 + zoom_speed_, device_ == Device::cursor ? cursor : screen / 2);

    if (input.pointer_down() || input.wheel() != Vec2{}) following_cursor_ = false;
    if (following_cursor_) camera_.pan((comfortable.clamp(cursor) - cursor) * 0.2F);
    // However far a drag goes, the board stays under the middle of the screen.
    const Vec2 center = camera().center;
    camera_.look_at({{layout_.area.clamp(center).x, std::max(center.y, layout_.area.y)}, camera().zoom});
}

}  // namespace demo::blocks
