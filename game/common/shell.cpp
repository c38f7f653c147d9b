#include "common/shell.hpp"

namespace demo {
namespace {

constexpr std::string_view settings_name = "settings";

// Loaded at the start, so that no frame of a game waits for the disk.
constexpr std::string_view effects =
    "ui-move ui-select ui-back pause block-hover block-pop block-big block-land block-deny undo hint level-clear "
    "board-clear shot enemy-hit enemy-down boss-warning boss-phase boss-down graze bomb pickup power-up extra-life "
    "player-down win lose high-score step-grass step-water step-sand slash hurt beacon teleport";

// Ears hear loudness by ratios, so a straight slider would do nearly all its work at the low end.
float loudness(int percent) { return static_cast<float>(percent * percent) / 10000; }

}  // namespace

Shell::Shell(App& opened)
    : app{opened}, art{opened.assets()}, settings_{Settings::from(opened.store().load(settings_name))} {
    for (const char* part : {"lab", "field", "bullets", "blocks", "common"})
        words_.load(app.assets().locate(format("words/{}.json", part)));
    for (std::string_view rest = effects; !rest.empty();) sound(take_until(rest, ' '));
    bind_defaults(app.input().actions());
    load_bindings();
    apply_sound_and_words();

    // The command line wins, and a replay's settings are not for this machine's display.
    if (!app.replays().playing()) {
        if (settings_.fullscreen && !app.flags().given("--size")) app.window().set_fullscreen(true);
        if (app.switches()["frame-cap"].value < 0) app.switches().set("frame-cap", format("{}", settings_.frame_cap));
    }
    was_fullscreen_ = app.window().fullscreen();
}

void Shell::load_bindings() {
    try {
        app.input().actions().set_from_text(settings_.bindings, "the saved controls");
    } catch (const Error& error) {
        log::warn("{}", error.what());
        notices_.add(StoreProblem::Kind::unreadable);
    }
}

void Shell::apply_sound_and_words() {
    app.audio().set_volume("master", loudness(settings_.master_volume));
    app.audio().set_volume("music", loudness(settings_.music_volume));
    app.audio().set_volume("effects", loudness(settings_.effects_volume));
    words_.set_language(settings_.language.empty() ? words_.preferred_language()
                                                   : words_.best_language(std::array{settings_.language}));
    key_names_.refresh(app.input().actions(), words_);
}

Sound Shell::sound(std::string_view name) {
    if (const auto found = sounds_.find(name); found != sounds_.end()) return found->second;
    return sounds_.emplace(name, app.audio().sound(format("sounds/{}.wav", name))).first->second;
}

void Shell::play(std::string_view sound_name, const PlayOptions& style) { app.audio().play(sound(sound_name), style); }

void Shell::music(std::string_view track) {
    app.audio().play_music(ShortText{"music/{}.ogg", track}, {.fade = std::chrono::milliseconds{800}});
}

void Shell::change(const Settings& wanted) {
    if (wanted == settings_) return;
    const bool rebound = wanted.bindings != settings_.bindings;
    settings_ = wanted;
    unsaved_ = true;
    if (rebound) load_bindings();
    apply_sound_and_words();
}

void Shell::tick(const Input& input) {
    ++ticks_;
    device_ = input.pointer_down() ? Device::keys : device_pressed(input).value_or(device_);
    // F11 is a choice too.
    if (const bool fullscreen = app.window().fullscreen(); std::exchange(was_fullscreen_, fullscreen) != fullscreen) {
        settings_.fullscreen = fullscreen;
        unsaved_ = true;
    }
    if (unsaved_ && !input.pointer_down()) {
        app.store().save(settings_name, settings_.to_save());
        unsaved_ = false;
    }
    for (const StoreProblem& problem : app.store().take_problems()) notices_.add(problem.kind);
    notices_.tick();
}

float Shell::seconds(const Canvas& canvas) const {
    // It starts again after an hour or so, before a float grows too coarse for smooth movement.
    constexpr std::int64_t span = 1 << 18;
    return (static_cast<float>(ticks_ % span) + canvas.time().fraction) / static_cast<float>(app.options().tick_rate);
}

void Shell::draw_notice(Canvas& canvas, const Scene& scene) const {
    if (app.scenes().top() == &scene) notices_.draw(canvas, art, words_);
}

}  // namespace demo
