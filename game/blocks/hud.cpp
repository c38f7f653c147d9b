#include "blocks/hud.hpp"

namespace demo::blocks {
namespace {

constexpr float margin = 22;

void bar(Canvas& canvas, const Rect& area, Color color) {
    canvas.rectangle(area, {.fill = color, .corner_radius = area.height / 2});
}

}  // namespace

Hud::Hud(const Shell& shell, const Game& game, const Pile& pile, const Picker& picker)
    : shell_{shell},
      art_{shell.art},
      game_{game},
      pile_{pile},
      picker_{picker},
      shown_score_{game.tally().score},
      cursor_{Pile::center_of(picker.cursor())} {}

void Hud::tick(Stage stage, int lit) {
    const Board& board = game_.board();
    const bool has_banner = stage == Stage::asking || stage == Stage::closing;
    if (has_banner) banner_stage_ = stage;
    banner_ = std::clamp(banner_ + (has_banner ? 0.06F : -0.12F), 0.0F, 1.0F);
    const bool is_new = game_.progress().level == 0 && game_.progress().moves.empty() && picker_.camera().zoom == 1;
    advice_ = std::clamp(advice_ + (is_new ? 0.04F : -0.04F), 0.0F, 1.0F);
    stage_ = stage;
    lit_ = lit;
    preview_ = lit > 0 ? std::min(1.0F, preview_ + 0.16F) : 0;
    shown_score_ = game_.tally().score - (game_.tally().score - shown_score_) * 5 / 6;
    const float share =
        game_.deal().target > 0
            ? static_cast<float>(board.score()) / static_cast<float>(game_.deal().target)
            : 1 - static_cast<float>(board.blocks_left()) / static_cast<float>(board.size().x * board.size().y);
    shown_share_ = mix(shown_share_, std::min(1.0F, share), 0.15F);
    for (int link = 0; link < Board::max_multiplier; ++link) {
        // The pearls show what the lit group would do: add one, or put them all out.
        float wanted = link < board.chain() ? 1 : 0;
        if (lit >= Board::chain_group && link == board.chain()) wanted = 0.4F;
        if (lit > 0 && lit < Board::chain_group) wanted *= 0.4F;
        pearls_[link] = mix(pearls_[link], wanted, 0.22F);
    }
    cursor_ = mix(cursor_.value(), Pile::center_of(picker_.cursor()), 0.45F);
}

void Hud::draw(Canvas& canvas) const {
    if (picker_.device() == Picker::Device::cursor && game_.has_move()) {
        const float side = std::max(picker_.layout().cell * picker_.camera().zoom, 20.0F);
        canvas.draw(
            art_.atlas["blocks/cursor"],
            {.position = picker_.to_screen(canvas.smooth(cursor_)), .scale = side / 64, .tint = palette::paper});
    }
    draw_score(canvas);
    draw_chain(canvas);
    for (const Button button : {Button::undo, Button::hint}) draw_help(canvas, button);
    if (picker_.layout().zooms()) {
        for (const auto& [button, icon] :
             {std::pair{Button::zoom_in, "blocks/zoom-in"}, {Button::zoom_out, "blocks/zoom-out"}}) {
            art_.icon_button(canvas, places::of(button), art_.atlas[icon], picker_.pointed().button == button);
        }
    }
    if (lit_ > 0) draw_preview(canvas);
    if (advice_ > 0 && !shell_.attracting) draw_advice(canvas);
    if (banner_ > 0 && banner_stage_ == Stage::closing) draw_banner(canvas);
    if (banner_ > 0 && banner_stage_ == Stage::asking) draw_question(canvas);
}

void Hud::draw_score(Canvas& canvas) const {
    constexpr Rect panel = places::score_panel;
    constexpr float left = panel.x + margin;
    constexpr float right = panel.right() - margin;
    const Progress& progress = game_.progress();
    const Board& board = game_.board();
    const bool has_levels = progress.mode == BlocksMode::levels;
    art_.panel(canvas, panel);
    const ShortText title = has_levels ? shell_.say("Level {} of {}", progress.level + 1, all_levels.size())
                            : progress.mode == BlocksMode::marathon
                                ? ShortText{"{}", shell_.say("Marathon")}
                                : shell_.say("Pool {}×{}", board.size().x, board.size().y);
    art_.text(canvas, title, {.position = {left, panel.y + 14}, .size = 26});
    art_.text(canvas, shell_.say("Score"), {.position = {left, panel.y + 58}, .size = 20, .color = palette::mist});
    art_.text(
        canvas, grouped(shown_score_),
        {.position = {left, panel.y + 78}, .size = shown_score_ < 1'000'000 ? 42.0F : 28, .color = palette::amber});

    const bool met = has_levels && game_.goal_met();
    art_.text(canvas,
              shell_.say(met          ? "Target met"
                         : has_levels ? "Target"
                                      : "Glass left"),
              {.position = {left, panel.y + 138}, .size = 20, .color = met ? palette::mint : palette::mist});
    art_.text(canvas,
              has_levels ? ShortText{"{} / {}", grouped(board.score()), grouped(game_.deal().target)}
                         : grouped(board.blocks_left()),
              {.position = {left, panel.y + 163}, .size = 24});
    const Rect track{left, panel.y + 202, right - left, 10};
    bar(canvas, track, palette::slate);
    if (shown_share_ > 0.002F) {
        bar(canvas, {track.x, track.y, mix(track.height, track.width, shown_share_), track.height},
            met ? palette::mint : palette::sky);
    }
}

void Hud::draw_chain(Canvas& canvas) const {
    constexpr Rect panel = places::chain_panel;
    constexpr float left = panel.x + margin;
    const Board& board = game_.board();
    art_.panel(canvas, panel);
    art_.text(canvas, shell_.say("Chain"), {.position = {left, panel.y + 14}, .size = 20, .color = palette::mist});
    for (int link = 0; link < Board::max_multiplier; ++link) {
        const Vec2 at{left + 13 + 38.5F * static_cast<float>(link), panel.y + 62};
        const float lit = pearls_[link];
        canvas.draw(art_.atlas["blocks/glow"], {.position = at, .tint = palette::amber, .alpha = 0.5F * lit * lit});
        canvas.draw(art_.atlas["blocks/pearl"],
                    {.position = at, .scale = mix(0.75F, 1, lit), .tint = mix(palette::slate, palette::amber, lit)});
    }
    const bool breaks = board.chain() > 0 && lit_ > 0 && lit_ < Board::chain_group;
    const ShortText advice = breaks              ? shell_.say("Under {} breaks\nthe chain", Board::chain_group)
                             : board.chain() > 0 ? shell_.say("Next {} or more\nscores ×{}", Board::chain_group,
                                                              board.multiplier_for(Board::chain_group))
                                                 : shell_.say("Take {} or more\nto start one", Board::chain_group);
    art_.text(canvas, advice,
              {.position = {left, panel.y + 84},
               .size = 20,
               .color = breaks ? palette::rose : palette::paper,
               .line_spacing = 0.9F});
}

void Hud::draw_help(Canvas& canvas, Button button) const {
    const bool is_undo = button == Button::undo;
    const bool usable =
        (stage_ == Stage::playing || stage_ == Stage::asking) && (is_undo ? game_.can_undo() : game_.can_hint());
    const bool lit = usable && picker_.pointed().button == button;
    const Rect area = places::of(button);
    const Color ink = lit ? palette::night : usable ? palette::paper : palette::mist.faded(0.7F);
    art_.icon_button(canvas, area, {}, lit);
    const std::string_view key = shell_.key_name(is_undo ? "undo" : "hint");
    // A long name, such as Backspace, has no room under the icon.
    const bool has_key = picker_.device() != Picker::Device::touch && art_.measure(canvas, key, {.size = 20}).x < 60;
    canvas.draw(art_.atlas[is_undo ? "blocks/undo" : "blocks/hint"],
                {.position = {area.x + 36, area.y + (has_key ? 29.0F : 40)}, .scale = 0.8F, .tint = ink});
    if (has_key) {
        art_.text(canvas, key,
                  {.position = {area.x + 36, area.y + 58},
                   .size = 20,
                   .color = lit ? ink : palette::mist,
                   .pivot = pivots::center});
    }
    art_.text(canvas, shell_.say(is_undo ? "Undo" : "Hint"),
              {.position = {area.x + 70, area.y + 28}, .size = 24, .color = ink, .pivot = pivots::left});
    const int left = is_undo ? game_.progress().undos : game_.progress().hints;
    for (int i = 0; i < Progress::most_helps; ++i) {
        canvas.draw(art_.atlas["blocks/pearl"], {.position = {area.x + 78 + 19 * static_cast<float>(i), area.y + 57},
                                                 .scale = i < left ? 0.5F : 0.26F,
                                                 .tint = lit        ? palette::night
                                                         : i < left ? palette::sky
                                                                    : palette::slate});
    }
}

void Hud::draw_advice(Canvas& canvas) const {
    std::string_view advice = "Take two or more alike that touch. Bigger groups score far more.";
    if (picker_.layout().zooms()) {
        advice = picker_.device() == Picker::Device::cursor ? "Zoom with + and -, or the shoulder buttons."
                                                            : "Scroll or pinch to zoom, and drag to look around.";
    }
    art_.text(canvas, shell_.say(advice),
              {.position = {screen.x / 2, 698},
               .size = 20,
               .color = palette::paper.faded(0.85F * advice_),
               .pivot = pivots::center});
}

void Hud::draw_preview(Canvas& canvas) const {
    const ShortText points{"+{}", grouped(game_.board().points_for(lit_))};
    // A finger hides more than a pointer does.
    const float clearance = std::max(picker_.layout().cell * picker_.camera().zoom / 2 + 12,
                                     picker_.device() == Picker::Device::touch ? 76.0F : 34);
    const Vec2 block = picker_.to_screen(pile_.block_at(picker_.pointed().spot).position);
    const Vec2 at{block.x, std::max(24.0F, block.y - clearance) + 8 * (1 - eased(Ease::out_cubic, preview_))};
    const float width = art_.measure(canvas, points, {.size = 24}).x + 26;
    bar(canvas, Rect::around(at, {width, 34}).grown(2), palette::night.faded(0.7F * preview_));
    bar(canvas, Rect::around(at, {width, 34}), palette::amber.faded(preview_));
    art_.text(
        canvas, points,
        {.position = at - Vec2{0, 1}, .size = 24, .color = palette::night.faded(preview_), .pivot = pivots::center});
}

void Hud::draw_heading(Canvas& canvas, const Rect& panel, std::string_view heading, std::string_view detail) const {
    const Rect area = panel.moved({0, 24 * (1 - eased(Ease::out_back, banner_))});
    art_.panel(canvas, area, banner_);
    art_.text(canvas, heading,
              {.position = {area.center().x, area.y + 44},
               .size = 40,
               .color = palette::paper.faded(banner_),
               .pivot = pivots::center});
    art_.text(canvas, detail,
              {.position = {area.center().x, area.y + 94},
               .size = 24,
               .color = (game_.goal_met() ? palette::amber : palette::mist).faded(banner_),
               .pivot = pivots::center});
}

void Hud::draw_banner(Canvas& canvas) const {
    const Board& board = game_.board();
    if (board.blocks_left() == 0) {
        draw_heading(canvas, places::banner, shell_.say("Pool cleared!"),
                     shell_.say("Bonus +{}", grouped(board.clearing_bonus())));
    } else if (game_.goal_met()) {
        draw_heading(canvas, places::banner, shell_.say("Level {} complete", game_.progress().level + 1),
                     shell_.say("{} over the target", grouped(board.score() - game_.deal().target)));
    }
}

void Hud::draw_question(Canvas& canvas) const {
    const std::int64_t missing = game_.deal().target - game_.board().score();
    draw_heading(canvas, places::question, shell_.say("No moves left"),
                 missing > 0 ? shell_.say("{} short of the target", grouped(missing))
                             : shell_.say("{} left in the pool", game_.board().blocks_left()));
    for (const auto& [button, label] : {std::pair{Button::take_back, "Undo"}, {Button::finish, "Finish"}}) {
        const bool lit = picker_.pointed().button == button;
        art_.button(canvas, places::of(button), (lit ? palette::amber : palette::slate).faded(banner_));
        art_.text(canvas, shell_.say(label),
                  {.position = places::of(button).center() - Vec2{0, 2},
                   .size = 24,
                   .color = (lit ? palette::night : palette::paper).faded(banner_),
                   .pivot = pivots::center});
    }
}

}  // namespace demo::blocks
