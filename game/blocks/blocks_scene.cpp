#include "blocks/blocks_scene.hpp"

#include "blocks/saves.hpp"

namespace demo {
namespace {

using namespace blocks;

constexpr int banner_ticks = 100;
constexpr int leaving_ticks = 18;
// A click that was meant for a block must not answer the question.
constexpr int deaf_ticks = 20;
// Writing to the disk may cost a frame, so it waits for a moment when nothing moves, but not for ever.
constexpr int quiet_ticks_before_saving = 60;
constexpr int most_unsaved_ticks = 900;

Game open_game(App& app, const BlocksSetup& setup) {
    const bool resumes = setup.mode == BlocksMode::resume;
    if (resumes) {
        if (std::optional<Game> saved = saves::latest(app.store())) return *std::move(saved);
    }
    const int helps = setup.mode == BlocksMode::marathon ? Progress::most_helps : Progress{}.undos;
    return Game{{.mode = resumes ? BlocksMode::levels : setup.mode,
                 .size = setup.size,
                 .seed = app.random().next(),
                 .undos = helps,
                 .hints = helps}};
}

}  // namespace

BlocksScene::Table::Table(Shell& shell, const Game& game, Picker::Device device)
    : pile{game},
      picker{game.board().size(), device},
      view{shell.app, shell.art, game.board(), pile},
      hud{shell, game, pile, picker} {}

BlocksScene::BlocksScene(Shell& shared, const BlocksSetup& setup)
    : GameScene{shared, GameKind::blocks},
      autoplay_{setup.autoplay},
      game_{open_game(app, setup)},
      scenery_{art},
      effects_{shell} {
    table_.emplace(shell, game_, Picker::Device::none);
    shown_camera_.jump_to(picker().camera());
    pool_size_.jump_to(picker().layout().area.size());
    shell.music("blocks");
}

BlocksScene::~BlocksScene() {
    try {
        save();
    } catch (const std::exception& error) {
        log::error("the game of Blocks was not saved: {}", error.what());
    }
}

void BlocksScene::play(const Tick& tick) {
    Table& table = *table_;
    // Input comes before motion, so that it meets the blocks where they were last drawn.
    act_on(table.picker.update(tick.input, tick.period, game_, table.pile, stage_ == Stage::asking));
    effects_.land(table.pile.tick());
    table.view.tick();
    light_groups();
    effects_.tick(tick.period);
    shown_camera_ = picker().camera();
    pool_size_ = mix(pool_size_.value(), picker().layout().area.size(), 0.18F);
    if (autoplay_ && outcome() == Outcome::playing)
        bot_.play(app.input_queue(), game_, table.pile, table.picker, stage_ == Stage::asking);
    advance_stage();

    quiet_ticks_ = table_->pile.at_rest() && !tick.input.pointer_down() ? quiet_ticks_ + 1 : 0;
    if (unsaved_ticks_ && (quiet_ticks_ >= quiet_ticks_before_saving || ++*unsaved_ticks_ >= most_unsaved_ticks))
        save();
}

void BlocksScene::act_on(Picker::Target chosen) {
    if (stage_ == Stage::closing || stage_ == Stage::leaving) return;
    const bool listens = stage_ticks_ >= deaf_ticks;
    if (chosen.spot != nowhere) take(chosen.spot);
    if (chosen.button == Button::undo || (chosen.button == Button::take_back && listens)) undo();
    if (chosen.button == Button::hint) hint();
    if (chosen.button == Button::finish && listens) {
        shell.play("ui-select");
        enter(Stage::leaving);
    }
}

void BlocksScene::take(Spot spot) {
    Table& table = *table_;
    const std::span<const Spot> group = game_.group_at(spot);
    if (group.empty()) {
        table.view.refuse(spot);
        shell.play("block-deny");
        return;
    }
    effects_.burst(game_.board(), table.pile, group, picker().camera().zoom);
    table.view.burst(group);
    table.pile.take(group);
    const bool was_met = game_.goal_met();
    game_.take(spot);
    if (!was_met && game_.goal_met() && game_.has_move()) shell.play("power-up");
    note_change();
}

void BlocksScene::undo() {
    const bool done = game_.undo();
    shell.play(done ? "undo" : "block-deny");
    if (!done) return;
    table_->pile.rewind(game_);
    table_->view.bring_back();
    enter(Stage::playing);
    note_change();
}

void BlocksScene::hint() {
    const bool done = game_.hint();
    shell.play(done ? "hint" : "block-deny");
    if (!done) return;
    table_->picker.reveal(game_.board().cell_of(game_.hinted()));
    note_change();
}

void BlocksScene::enter(Stage stage) {
    stage_ = stage;
    stage_ticks_ = 0;
}

void BlocksScene::advance_stage() {
    ++stage_ticks_;
    if (stage_ == Stage::playing && !game_.has_move() && table_->pile.at_rest()) {
        if (!game_.goal_met()) return enter(game_.can_undo() ? Stage::asking : Stage::leaving);
        const bool cleared = game_.board().blocks_left() == 0;
        shell.play(cleared ? "board-clear" : "level-clear");
        effects_.celebrate(picker().layout().area, cleared ? 3 : 1);
        enter(Stage::closing);
    } else if (stage_ == Stage::closing && stage_ticks_ == banner_ticks) {
        enter(Stage::leaving);
    } else if (stage_ == Stage::leaving && stage_ticks_ == leaving_ticks) {
        finish_board();
    }
}

void BlocksScene::finish_board() {
    game_.finish_board();
    if (outcome() != Outcome::playing) {
        unsaved_ticks_.reset();
        if (!autoplay_) saves::forget(app.store(), game_.progress().mode);
        return;
    }
    const Picker::Device device = picker().device();
    table_.emplace(shell, game_, device);
    enter(Stage::playing);
    note_change();
}

void BlocksScene::light_groups() {
    table_->view.suggest(game_.group_at(game_.hinted()));
    const std::span<const Spot> group = game_.group_at(picker().pointed().spot);
    table_->view.light(group);
    table_->hud.tick(stage_, static_cast<int>(group.size()));
    const Spot lit = group.empty() ? nowhere : std::ranges::min(group);
    if (std::exchange(lit_, lit) != lit && lit != nowhere && table_->pile.at_rest()) {
        shell.play("block-hover",
                   {.volume = 0.6F, .pitch = std::min(1.6F, 0.9F + 0.05F * static_cast<float>(group.size()))});
    }
}

void BlocksScene::note_change() {
    table_->picker.drop_press();
    quiet_ticks_ = 0;
    if (!autoplay_ && !unsaved_ticks_) unsaved_ticks_ = 0;
}

void BlocksScene::save() {
    if (std::exchange(unsaved_ticks_, {})) saves::keep(app.store(), game_.progress());
}

void BlocksScene::restart() {
    const Progress& progress = game_.progress();
    unsaved_ticks_.reset();
    if (!autoplay_) saves::forget(app.store(), progress.mode);
    app.scenes().replace<BlocksScene>(std::ref(shell), BlocksSetup{progress.size, autoplay_, progress.mode});
}

void BlocksScene::show(Canvas& canvas) {
    const float time = (static_cast<float>(canvas.time().ticks % 216'000) + canvas.time().fraction) / 60;
    const bool goes_on = game_.progress().mode == BlocksMode::levels && game_.goal_met();
    const float gone = stage_ == Stage::leaving && goes_on ? static_cast<float>(stage_ticks_) / leaving_ticks : 0;
    Camera camera = canvas.smooth(shown_camera_);
    camera.center += effects_.shake() / camera.zoom;
    scenery_.draw_distance(canvas, time);
    {
        const auto world = canvas.through(camera);
        scenery_.draw_pool(canvas, canvas.smooth(pool_size_), time);
        scenery_.draw_shore(canvas, canvas.smooth(pool_size_), time);
        table_->view.draw(canvas, std::max(0.0F, 1 - gone), shell.settings().calm);
        effects_.draw_particles(canvas);
    }
    effects_.draw_numbers(canvas, camera);
    table_->hud.draw(canvas);
}

std::string BlocksScene::verdict() const {
    const bool won = outcome() == Outcome::won;
    if (game_.progress().mode == BlocksMode::levels)
        return std::string{shell.say(won ? "Every level done!" : "Target missed")};
    return std::string{shell.say(game_.goal_met() ? "Pool cleared!" : won ? "Marathon complete" : "No moves left")};
}

const ScoreTable* BlocksScene::score_table() const {
    const BlocksMode mode = game_.progress().mode;
    if (autoplay_ || mode == BlocksMode::single) return nullptr;
    return mode == BlocksMode::levels ? &score_tables::levels : &score_tables::marathon;
}

std::vector<Detail> BlocksScene::details() const {
    const Tally tally = game_.tally();
    const Board& board = game_.board();
    std::vector<Detail> rows;
    if (game_.progress().mode == BlocksMode::levels) {
        rows.push_back(
            detail(phrase("Level reached"), format("{} / {}", game_.progress().level + 1, all_levels.size())));
        rows.push_back(detail(phrase("Pools cleared"), format("{}", tally.boards_cleared)));
    } else if (board.blocks_left() == 0) {
        rows.push_back(detail(phrase("Clearing bonus"), format("+{}", grouped(board.clearing_bonus()))));
    } else {
        rows.push_back(detail(phrase("Glass left"), format("{}", board.blocks_left())));
    }
    rows.push_back(detail(phrase("Largest group"), format("{}", tally.largest_group)));
    rows.push_back(detail(phrase("Longest chain"), format("{}", tally.longest_chain)));
    return rows;
}

}  // namespace demo
