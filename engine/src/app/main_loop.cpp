#include "app/main_loop.hpp"

#include <SDL_events.h>

#include <random>

#include "app/hot_reload.hpp"
#include "core/path.hpp"
#include "dunlin/core/allocations.hpp"
#include "dunlin/core/error.hpp"
#include "dunlin/core/log.hpp"

namespace dunlin {
namespace {

AssetsOptions assets_options(const AppOptions& options, const Launch& launch, const Backend& backend) {
    std::error_code ignored;
    if (!launch.assets.empty() && !std::filesystem::is_directory(to_path(launch.assets), ignored)) {
        throw Error{launch.assets, 0, "there is no such folder of assets"};
    }
    return {.folders = launch.assets.empty() ? std::vector<std::string>{} : std::vector{launch.assets},
            .pages = {.max_texture_side = backend.max_texture_side(),
                      .filter = options.pixel_art ? Filter::nearest : options.filter},
            .hot_reload = wants_hot_reload(launch)};
}

class Stopwatch {
public:
    Stopwatch(const Clock& clock, Duration start) : clock_{clock}, last_{start} {}
    Duration lap() {
        const Duration now = clock_.now();
        return now - std::exchange(last_, now);
    }

private:
    const Clock& clock_;
    Duration last_;
};

void count_draws(const DrawList& list, FrameSample& frame) {
    frame.sprites = list.records.size();
    frame.batches = list.batches.size();
    for (std::size_t i = 1; i < list.batches.size(); ++i)
        frame.texture_switches += list.batches[i].page != list.batches[i - 1].page ? 1 : 0;
}

}  // namespace

MainLoop::MainLoop(App& app, const Launch& launched, const EngineSwitches& switches, Clock& clock)
    : options{app.options()},
      launch{launched},
      seed{launched.seed.value_or(launched.headless ? 1 : std::random_device{}())},
      window{options, launch, switches.chosen_backend()},
      assets{assets_options(options, launch, window.backend())},
      control{switches, clock, tick_period, !launch.headless || launch.paced},
      profile{clock},
      overlay{{switches.all, profile, assets, canvas, control.pacer}},
      replays{options, input, queue, random, switches.all},
      jobs{clock},
      scenes{app, jobs, replays, tick_period},
      switches_{switches},
      clock_{clock} {
    if (!launch.headless) devices.emplace();
    log::debug("the seed is {}", seed);
    overlay.set_open(launch.overlay);
    apply_switches(true);
}

bool MainLoop::step() {
    // What was loaded before the first frame is part of starting up.
    if (!last_frame_start_) {
        submit({.size = window.backend().target_size()});
        assets.end_frame();
    }
    FrameSample frame{.start = clock_.now()};
    Stopwatch watch{clock_, frame.start};
    const Duration elapsed =
        frame.start - std::exchange(last_frame_start_, frame.start).value_or(frame.start - tick_period);
    const std::int64_t ticks_before = stats.ticks;
    const std::uint64_t allocations_before = allocations_on_this_thread();

    frame.flipped = apply_switches(false);
    reload_changed_files();
    take_events();
    frame.input = watch.lap();
    run_ticks(elapsed);
    audio.end_frame();
    frame.ticks = watch.lap();
    frame.ticks_run = static_cast<int>(stats.ticks - ticks_before);
    control.run_jobs(jobs, frame.input + frame.ticks);
    frame.jobs = watch.lap();
    frame.queued_jobs = jobs.size();

    frame.skipped = window.minimized() || control.should_skip(elapsed, frame.input + frame.ticks);
    still_ = false;
    if (frame.skipped) {
        // A minimised game may bake and free for hours with no draw, and none of that may pile up.
        upload();
    } else {
        const DrawList list = draw_scenes();
        count_draws(list, frame);
        upload();
        still_ = is_already_shown(list);
        if (!still_) window.backend().draw(list);
    }
    frame.draw = watch.lap();
    frame.allocations = allocations_on_this_thread() - allocations_before;
    frame.texture_bytes = assets.pages().texture_bytes();
    if (!frame.skipped) {
        draw_overlay();
        frame.overlay = watch.lap();
        assets.end_frame();
        if (!still_) window.backend().present();
        frame.present = watch.lap();
        // No wait for the display outlasts one refresh, so a longer time is the device at work.
        frame.present_waited = waits_for_vsync_ && frame.present < seconds(1.25 / refresh_rate_);
    }
    control.end_frame(frame);
    stats.add_frame(frame);
    profile.add_frame(frame, control.period());
    return !quitting && scenes.size() > 0 && stats.frames != launch.frames;
}

void MainLoop::wait() {
    // Presenting would have waited for the display.
    if (still_) control.rest(waits_for_vsync_ ? seconds(1.0 / refresh_rate_) : Duration{});
    control.wait(window.minimized());
}

// True if any was flipped.
bool MainLoop::apply_switches(bool anyway) {
    const std::vector<const Switch*>& flipped = switches_.all.apply();
    for (const Switch* each : flipped) {
        replays.note_flip(*each);
        overlay.note_flip(*each);
        profile.mark(format("{} {}", each->name, each->text()));
        if (each == &switches_.backend) change_backend();
    }
    const int refresh_rate = window.refresh_rate();
    if (std::exchange(refresh_rate_, refresh_rate) == refresh_rate && flipped.empty() && !anyway) return false;

    last_picture_.forget();
    control.apply_switches(refresh_rate);
    const bool vsync = !launch.headless && control.wants_vsync();
    waits_for_vsync_ = vsync && window.backend().kind() != BackendKind::cpu;
    window.backend().set_options({vsync, switches_.simd.on(), switches_.threads.on(), switches_.occlusion.on()});
    input.set_event_pool(switches_.event_pool.on());
    assets.set_atlas(switches_.atlas.on());
    return !flipped.empty();
}

void MainLoop::change_backend() {
    if (switches_.chosen_backend() == window.backend().kind()) return;
    const bool text_input = devices && SDL_IsTextInputActive() == SDL_TRUE;
    try {
        window.reopen(switches_.chosen_backend());
        overlay.notify(format("Drawing with {}: {}", name_of(window.backend().kind()), window.backend().description()));
    } catch (const Error& error) {
        if (!window.backend_) throw;
        log::warn("{}", error.what());
        overlay.notify(format("Still drawing with {}: {}", name_of(window.backend().kind()), error.what()));
    }
    assets.rebuild_pages();
    if (!devices) return;
    devices->set_text_input(text_input);
    // The old window lost the focus, but the player has not left, and the game should not pause.
    SDL_FlushEvent(SDL_WINDOWEVENT);
}

// What changes during a recording or playback is found once it is over.
void MainLoop::reload_changed_files() {
    if (assets.watcher() == nullptr || replays.recording() || replays.playing()) return;
    const std::optional<ReloadNews> news = assets.reload_changed(clock_.now(), [this](const std::string& path) {
        audio.reload(path);
        scenes.tell_of_reload(path);
    });
    if (news) show_news(overlay, *news);
}

void MainLoop::take_events() {
    if (!devices) return;
    const auto map_window = [this] {
        const Viewport viewport = window.viewport();
        const Vec2 pixels_per_unit = to_vec2(viewport.window_size) / to_vec2(window.size());
        devices->set_window(window.size(),
                            viewport.logical_to_pixels().inverse() * Transform::place({}, {}, pixels_per_unit));
    };
    map_window();
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        if (event_observer) event_observer(event);
        if (event.type == SDL_WINDOWEVENT) map_window();
        if (!handle_window_event(event)) devices->translate(event, arrivals_);
        for (const InputEvent& arrival : arrivals_.take_tick()) {
            const bool overlay_listens = options.overlay || overlay.is_open();
            if (!overlay_listens || !overlay.take(arrival, window.viewport())) queue.push(arrival);
        }
    }
}

// True for an event that the game is not to see.
bool MainLoop::handle_window_event(const SDL_Event& event) {
    if (event.type == SDL_QUIT) quitting = true;
    // The system may have thrown the window's pixels away.
    if (event.type == SDL_WINDOWEVENT || event.type == SDL_DISPLAYEVENT) last_picture_.forget();
    if (event.type == SDL_RENDER_DEVICE_RESET || event.type == SDL_RENDER_TARGETS_RESET) assets.rebuild_pages();
    if (event.type != SDL_KEYDOWN) return false;
    const SDL_Keysym& key = event.key.keysym;
    const bool toggles =
        key.scancode == SDL_SCANCODE_F11 || (key.scancode == SDL_SCANCODE_RETURN && (key.mod & KMOD_ALT) != 0);
    if (toggles && event.key.repeat == 0) window.set_fullscreen(!window.fullscreen());
    return toggles;
}

void MainLoop::run_ticks(Duration elapsed) {
    change_scenes();
    while (replays.skipping() && run_tick(true)) replays.note_skipped_tick();
    int due = control.ticks_due(elapsed);
    while (due > 0 && run_tick(!control.in_real_time())) --due;
}

bool MainLoop::run_tick(bool block) {
    while (!quitting && !scenes.ready_to_tick(block)) {
        if (!scenes.has_changes()) return false;
        change_scenes();
    }
    if (quitting) return false;
    const std::span<const InputEvent> events = replays.take_events();
    input.begin_tick(events);
    scenes.tick(input, random, to_vec2(options.size));
    ++stats.ticks;
    if (replays.recording() || replays.playing()) replays.end_tick(events, state_hash());
    change_scenes();
    return true;
}

void MainLoop::change_scenes() {
    replays.begin_if_asked();
    // A press that began in one scene must not end as a tap in the next.
    if (scenes.apply_changes()) input.cancel_gestures();
}

DrawList MainLoop::draw_scenes() {
    canvas.begin({.viewport = window.viewport(),
                  .background = options.background,
                  .culling = switches_.culling.on(),
                  .batching = switches_.batching.on(),
                  .texture_sort = switches_.texture_sort.on(),
                  .bitmap_font = switches_.bitmap_font.on(),
                  .cached_shapes = switches_.cached_shapes.on(),
                  .pixel_art = options.pixel_art});
    scenes.draw(canvas, control.fraction());
    return canvas.finish();
}

bool MainLoop::is_already_shown(const DrawList& list) {
    if (switches_.still_frames.on() && control.in_real_time() && !overlay.visible())
        return last_picture_.is_repeated_by(list);
    last_picture_.forget();
    return false;
}

void MainLoop::draw_overlay() {
    if (overlay.visible())
        submit(
            overlay.draw({window.viewport(), scenes.obstructions(), name_of(window.backend().kind()), clock_.now()}));
}

void MainLoop::upload() {
    const Uploads uploads = assets.pages().take_uploads();
    if (!uploads.textures.empty() || !uploads.writes.empty()) last_picture_.forget();
    window.backend().upload(uploads);
}

void MainLoop::submit(const DrawList& list) {
    last_picture_.forget();
    upload();
    window.backend().draw(list);
}

Image MainLoop::screenshot() {
    submit(draw_scenes());
    if (overlay.is_open()) draw_overlay();
    assets.end_frame();
    Image image = window.backend().read();
    // A window's alpha means nothing.
    for (Pixel& pixel : image.pixels()) pixel.a = 255;
    return image;
}

std::uint64_t MainLoop::state_hash() const {
    Hasher hasher;
    hasher.add(random);
    scenes.hash(hasher);
    return hasher.value();
}

}  // namespace dunlin
