#include "menu/mode_sheet.hpp"

#include "blocks/blocks_scene.hpp"
#include "blocks/saves.hpp"
#include "bullets/bullets_scene.hpp"
#include "field/field_scene.hpp"

namespace demo {
namespace {

constexpr float mode_pitch = 96;

template <BlocksMode mode>
SceneStack::Pushed start_blocks(Shell& shell, bool autoplay) {
    return shell.app.scenes().push<BlocksScene>(std::ref(shell), BlocksSetup{.autoplay = autoplay, .mode = mode});
}

template <BlocksMode mode>
SceneStack::Pushed resume_blocks(Shell& shell, bool autoplay) {
    blocks::saves::make_latest(shell.app.store(), mode);
    return start_blocks<BlocksMode::resume>(shell, autoplay);
}

// Each mode keeps a game of its own, and a new one would replace it, so each must be within reach.
std::vector<Mode> kept_games(Store& store) {
    const std::optional<blocks::Game> latest = blocks::saves::latest(store);
    if (!latest) return {};
    const std::string_view summary = phrase("Pick up where you left off");
    std::vector<Mode> modes{{phrase("Continue"), summary, nullptr, start_blocks<BlocksMode::resume>}};
    const auto offer = [&](BlocksMode mode, const Mode& row) {
        if (mode != latest->progress().mode && blocks::saves::has(store, mode)) modes.push_back(row);
    };
    offer(BlocksMode::levels, {phrase("Continue the levels"), summary, nullptr, resume_blocks<BlocksMode::levels>});
    offer(BlocksMode::marathon,
          {phrase("Continue the marathon"), summary, nullptr, resume_blocks<BlocksMode::marathon>});
    return modes;
}

template <bullets::Difficulty difficulty>
SceneStack::Pushed start_bullets(Shell& shell, bool autoplay) {
    return shell.app.scenes().push<BulletsScene>(std::ref(shell),
                                                 BulletsSetup{.autoplay = autoplay, .difficulty = difficulty});
}

SceneStack::Pushed start_field(Shell& shell, bool autoplay) {
    return shell.app.scenes().push<FieldScene>(std::ref(shell), FieldSetup{.autoplay = autoplay});
}

}  // namespace

std::vector<Mode> modes_of(Shell& shell, GameKind game, bool autoplay) {
    if (game == GameKind::field) return {{.start = start_field}};
    std::vector<Mode> modes;
    if (game == GameKind::blocks) {
        if (!autoplay) modes = kept_games(shell.app.store());
        modes.push_back({phrase("Levels"), phrase("Small pools, each with a target to reach"), &score_tables::levels,
                         start_blocks<BlocksMode::levels>});
        modes.push_back({phrase("Marathon"), phrase("One vast pool of 3,500 pieces"), &score_tables::marathon,
                         start_blocks<BlocksMode::marathon>});
        return modes;
    }
    modes = {{phrase("Easy"), phrase("A gentle breeze, with room to learn"), &score_tables::easy,
              start_bullets<bullets::Difficulty::easy>},
             {phrase("Normal"), phrase("A rising wind, for a steady wing"), &score_tables::normal,
              start_bullets<bullets::Difficulty::normal>},
             {phrase("Hard"), phrase("The full storm"), &score_tables::hard, start_bullets<bullets::Difficulty::hard>}};
    if (!autoplay && has_best_run(shell)) {
        modes.push_back({phrase("Watch the best run"), phrase("Your finest flight, played again"), nullptr,
                         [](Shell& shared, bool /*autoplay*/) { return watch_best_run(shared); }});
    }
    return modes;
}

ModeSheet::ModeSheet(Shell& shared, GameKind game, const std::vector<Mode>& modes, bool autoplay)
    : Sheet{shared, title_of(game), {720, 188 + mode_pitch * static_cast<float>(modes.size())}}, autoplay_{autoplay} {
    for (const Mode& mode : modes) {
        const auto scores =
            mode.table == nullptr ? std::vector<HighScore>{} : load_high_scores(app.store(), *mode.table);
        rows_.push_back({mode, scores.empty() ? 0 : scores.front().score});
    }
}

Rect ModeSheet::area_of(std::size_t row) const {
    return {inside.x, inside.y + mode_pitch * static_cast<float>(row), inside.width, mode_pitch - 10};
}

void ModeSheet::widgets() {
    for (std::size_t row = 0; row < rows_.size(); ++row) {
        const Spot state = spot(rows_[row].mode.label, area_of(row));
        rows_[row].lit = state.lit;
        if (!state.pressed) continue;
        app.scenes().pop().with(nightfall(Transition::Kind::iris));
        rows_[row].mode.start(shell, autoplay_);
    }
    footer(1);
    if (button(phrase("Back"))) close();
}

void ModeSheet::contents(Canvas& canvas) {
    for (std::size_t index = 0; index < rows_.size(); ++index) {
        const Row& row = rows_[index];
        const Rect area = area_of(index);
        const Color loud = mix(palette::paper, palette::night, row.lit);
        const Color quiet = mix(mix(palette::mist, palette::paper, 0.25F), palette::slate, row.lit);
        const float left = area.x + 26 + 6 * row.lit;
        art.button(canvas, area, mix(palette::slate, palette::amber, row.lit).faded(shown()));
        write(canvas, shell.say(row.mode.label),
              {.position = {left, area.y + 26}, .size = 28, .color = loud, .pivot = pivots::left});
        write(canvas, shell.say(row.mode.summary),
              {.position = {left, area.y + 58}, .size = 20, .color = quiet, .pivot = pivots::left});
        if (row.best == 0) continue;
        const Color gilt = mix(palette::amber, palette::night, row.lit);
        const Vec2 cup{area.right() - 38, area.center().y - 2};
        canvas.draw(art.atlas["shell/icon-scores"], {.position = cup, .tint = gilt, .alpha = shown()});
        write(canvas, grouped(row.best),
              {.position = cup - Vec2{24, 0}, .size = 24, .color = gilt, .pivot = pivots::right});
    }
}

}  // namespace demo
