#include "menu/menu_scene.hpp"

#include "common/help_sheet.hpp"
#include "common/outcome.hpp"
#include "common/settings_sheet.hpp"
#include "lab/lab_scene.hpp"
#include "menu/mode_sheet.hpp"
#include "menu/scores_sheet.hpp"
#include "paths/paths_scene.hpp"

namespace demo {
namespace {

constexpr float left_edge = 72;
constexpr float card_border = 8;
constexpr std::array card_summaries{phrase("A sea-glass puzzle"), phrase("Fly through the storm"),
                                    phrase("An island adventure")};

struct EntryLook {
    std::string_view label;
    std::string_view icon;
    float width;
};
constexpr std::array<EntryLook, 6> entry_looks{{{phrase("Lab"), "shell/icon-lab", 150},
                                                {phrase("Path debugger"), "shell/icon-paths", 222},
                                                {phrase("High scores"), "shell/icon-scores", 196},
                                                {phrase("How to play"), "shell/icon-help", 198},
                                                {phrase("Settings"), "shell/icon-settings", 170},
                                                {phrase("Quit"), "shell/icon-quit", 140}}};

Rect card_area(std::size_t index) {
    constexpr Vec2 size{Pictures::size.x + 2 * card_border, 244};
    return Rect::at({left_edge + (size.x + 20) * static_cast<float>(index), 332}, size);
}

Rect entry_area(std::size_t index) {
    float x = left_edge;
    for (std::size_t before = 0; before < index; ++before) x += entry_looks[before].width + 12;
    return {x, 610, entry_looks[index].width, 56};
}

bool is_in_use(const Input& input) { return is_active(input) || input.pointer_down(); }

}  // namespace

MenuScene::MenuScene(Shell& shared, bool autoplay)
    : Screen{shared}, autoplay_{autoplay}, estuary_{art}, pictures_{app.assets(), art} {
    ui.theme().fade_ticks = 9;
}

bool MenuScene::read(const Tick& tick) {
    shell.attracting = false;
    shell.music("title");
    if (tick.input.pointer_moved())
        pointed_ = Rect::at({}, screen).clamp(tick.input.pointer()) / screen * 2 - Vec2{1, 1};
    if (is_in_use(tick.input) || tick.input.lost_focus()) {
        idle_ticks_ = 0;
        // Without the focus, nobody is watching.
        shows_left_ = tick.input.lost_focus() ? 0 : games.size();
    } else if (shows_left_ > 0 && ++idle_ticks_ >= idle_ticks_before_attract) {
        attract();
    }
    if (tick.input.pressed("back")) ui.set_focus(static_cast<int>(games.size()) + static_cast<int>(Entry::quit));
    return true;
}

void MenuScene::widgets() {
    const Vec2 goal = shell.settings().calm ? Vec2{} : pointed_;
    lean_ = distance(lean_.value(), goal) < 0.002F ? goal : mix(lean_.value(), goal, 0.04F);
    for (std::size_t index = 0; index < games.size(); ++index) {
        const Spot state = spot(title_of(games[index]), card_area(index));
        cards_lit_[index] = eased(Ease::in_out_quad, state.lit);
        if (state.focused) last_focused_ = games[index];
        if (state.pressed) play(games[index]);
    }
    for (std::size_t index = 0; index < entries; ++index) {
        const Spot state = spot(entry_looks[index].label, entry_area(index));
        entries_lit_[index] = state.lit;
        if (state.pressed) go_to(static_cast<Entry>(index));
    }
}

void MenuScene::play(GameKind game) {
    leave([this, game] {
        const std::vector<Mode> modes = modes_of(shell, game, autoplay_);
        if (modes.size() > 1) {
            app.scenes().push<ModeSheet>(std::ref(shell), game, modes, autoplay_);
        } else {
            modes.front().start(shell, autoplay_).with(nightfall(Transition::Kind::iris));
        }
    });
}

void MenuScene::go_to(Entry entry) {
    switch (entry) {
        case Entry::lab:
            return leave([this] {
                app.scenes().push<LabScene>(std::ref(shell), LabSetup{.autoplay = autoplay_}).with(nightfall());
            });
        case Entry::paths: return leave([this] { app.scenes().push<PathsScene>(std::ref(shell)).with(nightfall()); });
        case Entry::scores: return open<ScoresSheet>();
        case Entry::help: return open<HelpSheet>(last_focused_);
        case Entry::settings: return open<SettingsSheet>();
        case Entry::quit: return leave([this] { app.quit(); });
    }
}

void MenuScene::attract() {
    // Between games the title stays for half as long as it did at first.
    idle_ticks_ = idle_ticks_before_attract / 2;
    --shows_left_;
    leave([this] {
        shell.attracting = true;
        const GameKind game = games[games_shown_off_++ % games.size()];
        modes_of(shell, game, true).front().start(shell, true).with(nightfall());
    });
}

void MenuScene::backdrop(Canvas& canvas) {
    clock_.advance_to(shell.seconds(canvas), is_in_use(app.input()));
    const float seconds = clock_.seconds();
    estuary_.draw(canvas, seconds, canvas.smooth(lean_) * 0.7F + Vec2{0.3F * sin(turns(seconds / 24)), 0});
}

void MenuScene::paint(Canvas& canvas) {
    canvas.draw(art.atlas["shell/wordmark"],
                {.position = {left_edge - 24, 58}, .scale = 1.3F, .pivot = pivots::top_left, .alpha = shown()});
    write(canvas, shell.say("Three games by moonlight"),
          {.position = {left_edge + 6, 244},
           .size = 28,
           .color = mix(palette::mist, palette::paper, 0.5F),
           .pivot = pivots::left});
    for (std::size_t index = 0; index < games.size(); ++index) draw_card(canvas, index);
    for (std::size_t index = 0; index < entries; ++index) draw_entry(canvas, index);
    write(canvas, shell.say("F1 opens the switchboard"),
          {.position = {screen.x / 2, 692}, .size = 20, .color = palette::mist.faded(0.7F), .pivot = pivots::center});
}

void MenuScene::draw_card(Canvas& canvas, std::size_t index) const {
    const float lit = canvas.smooth(cards_lit_[index]);
    const Rect area = card_area(index).moved({0, -10 * lit});
    if (lit > 0) art.glow(canvas, area.center(), area.size() * 1.9F, palette::amber.faded(0.5F * lit * shown()));
    art.panel(canvas, area, shown());
    if (lit > 0) {
        canvas.rectangle(area.grown(-1),
                         {.outline = palette::amber.faded(lit * shown()), .thickness = 3, .corner_radius = 18});
    }
    pictures_.draw(canvas, games[index], Rect::at(area.grown(-card_border).top_left(), Pictures::size),
                   clock_.seconds(), shown());
    const Vec2 foot{area.center().x, area.bottom()};
    write(canvas, shell.say(title_of(games[index])),
          {.position = foot - Vec2{0, 60},
           .size = 30,
           .color = mix(palette::paper, palette::amber, lit),
           .pivot = pivots::center});
    write(canvas, shell.say(card_summaries[index]),
          {.position = foot - Vec2{0, 27}, .size = 20, .color = palette::mist, .pivot = pivots::center});
}

void MenuScene::draw_entry(Canvas& canvas, std::size_t index) const {
    const float lit = entries_lit_[index];
    const Rect area = entry_area(index);
    const std::string_view label = shell.say(entry_looks[index].label);
    art.panel(canvas, area, shown() * (1 - lit));
    if (lit > 0) art.button(canvas, area, palette::amber.faded(shown() * lit));
    const Vec2 icon = area.center() - Vec2{art.measure(canvas, label, {.size = 20}).x / 2 + 5, 2 * lit};
    canvas.draw(art.atlas[entry_looks[index].icon],
                {.position = icon, .tint = mix(palette::mist, palette::night, lit), .alpha = shown()});
    write(canvas, label,
          {.position = icon + Vec2{23, 0},
           .size = 20,
           .color = mix(palette::paper, palette::night, lit),
           .pivot = pivots::left});
}

void MenuScene::report(Report& report) const {
    report.emplace_back("score", std::int64_t{0});
    report.emplace_back("outcome", name_of(Outcome::playing));
}

}  // namespace demo
