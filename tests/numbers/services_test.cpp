#include "dunlin/asset/pack.hpp"
#include "dunlin/dunlin.hpp"
#include "dunlin/frame/limiter.hpp"
#include "dunlin/frame/worker_pool.hpp"
#include "numbers/sweep.hpp"
#include "support/files.hpp"

namespace dunlin::test {
namespace {

TEST(WildRanges, GiveARandomNumberInsideThem) {
    Random random;
    sweep([&](Wild& n) {
        const int low = n(3);
        const int high = n(9);
        const int drawn = random.between(low, high);
        EXPECT_TRUE(drawn >= low && drawn <= std::max(low, high));
        const int below = random.below(high);
        EXPECT_TRUE(below >= 0 && below < std::max(high, 1));
    });
    const std::vector<int> nothing;
    EXPECT_THROW(random.pick(nothing), Error);
}

TEST(WildNumbers, BecomeWholeOnesInRange) {
    sweep([](Wild& n) {
        const float value = n(1.5F);
        for (const int whole : {floor_to_int(value), ceil_to_int(value), round_to_int(value)})
            EXPECT_LE(std::abs(whole), 1 << 30);
        EXPECT_LE(std::chrono::abs(seconds(value)), seconds(1e9));
        EXPECT_EQ(mix(colors::red, colors::blue, value).faded(value).g, 0);
        for (int ease = 0; ease <= static_cast<int>(Ease::in_out_bounce); ++ease)
            EXPECT_LE(std::abs(eased(static_cast<Ease>(ease), value)), 2);
    });
}

TEST(WildCapacities, LeaveContainersUsable) {
    Pool<char> pool;
    pool.reserve(SIZE_MAX);
    const Handle<char> handle = pool.add('a');
    pool.remove({UINT32_MAX, 7});
    EXPECT_EQ(*pool.find(handle), 'a');
    for (const std::size_t capacity : {std::size_t{0}, SIZE_MAX}) {
        Recent<char> recent{capacity};
        recent.push('a');
        recent.push('b');
        EXPECT_EQ(recent.back(), 'b');
    }
}

TEST(WildSwitches, AreRefusedOrHaveAName) {
    sweep_or_refuse([](Wild& n) {
        Switches switches;
        const Switch& added =
            switches.add({.name = "a", .kind = Switch::Kind::choice, .value = n(1.0F), .choices = {"x", "y"}});
        EXPECT_EQ(added.text().size(), 1U);
    });
}

TEST(WildFrames, NeverStopThePacerForGood) {
    sweep_or_refuse([](Wild& n) { EXPECT_GE(Pacer{n(tick_period)}.advance(tick_period), 0); });
    sweep([](Wild& n) {
        Pacer pacer{tick_period, {.max_ticks = n(5), .max_debt = n(seconds(0.5))}};
        pacer.set_time_scale(n(1.0F));
        const Duration frame = n(tick_period);
        for (int i = 0; i < 4; ++i) EXPECT_GE(pacer.advance(frame), 0);
        EXPECT_TRUE(pacer.fraction() >= 0 && pacer.fraction() < 1);
        pacer.set_options({});
        pacer.set_time_scale(1);
        for (int i = 0; i < 200; ++i) pacer.advance(tick_period);
        EXPECT_NEAR(pacer.advance(tick_period), 1, 1);
    });
    sweep([](Wild& n) {
        FakeClock clock;
        FrameLimiter limiter{clock};
        limiter.set_period(n(tick_period));
        limiter.wait(true);
        EXPECT_LT(clock.now(), seconds(1.1));
    });
}

TEST(WildTimings, NeverStopTheDrawingOfFramesThatAreOnTime) {
    sweep([](Wild& n) {
        AutoSkip automatic{{n(1.2F), n(1), n(1)}};
        AdaptiveSkip adaptive{{n(4)}};
        const FrameTiming timing{n(seconds(1)), n(tick_period), n(seconds(1)), n(seconds(1))};
        for (SkipPolicy* policy : std::array<SkipPolicy*, 2>{&automatic, &adaptive}) {
            for (int frame = 0; frame < 9; ++frame) policy->should_skip(timing);
            int skipped = 0;
            while (skipped < 2000 && policy->should_skip({tick_period, tick_period, {}, {}})) ++skipped;
            EXPECT_LT(skipped, 2000);
        }
    });
}

Script wait_for(Duration time, int count) {
    co_await time;
    co_await ticks(count);
}

TEST(WildTimes, LeaveTheOtherCuesOnTime) {
    sweep([](Wild& n) {
        Timeline timeline;
        float value = 0;
        int fired = 0;
        const Cue tween = timeline.tween(value, 1.0F, n(tick_period * 2), {.delay = n(tick_period)});
        const Cue group = timeline.stagger(
            {timeline.after(n(tick_period)), tween, timeline.after({}), timeline.after({})}, n(tick_period));
        timeline.every(n(tick_period), [] {});
        timeline.start(wait_for(n(tick_period), n(1)));
        timeline.after(tick_period * 9, [&fired] { ++fired; });
        for (int tick = 1; tick <= 9; ++tick) {
            timeline.advance();
            EXPECT_EQ(fired, tick / 9);
        }
        EXPECT_TRUE(value >= 0 && value <= 1);
        timeline.clear();
        const Cue heir = timeline.after(seconds(1));
        for (const Cue stale : {group, tween, Cue{UINT32_MAX, 7}}) timeline.cancel(timeline.sequence({stale}));
        EXPECT_TRUE(timeline.active(heir));
    });
    sweep_or_refuse([](Wild& n) {
        Timeline timeline{n(tick_period)};
        float value = 0;
        timeline.tween(value, 1.0F, {});
        timeline.every({}, [] {});
        for (int tick = 0; tick < 20; ++tick) timeline.advance();
        EXPECT_EQ(value, 1);
    });
}

Task report(float progress) { co_yield progress; }

TEST(WildJobs, LeaveTheQueueRunning) {
    sweep([](Wild& n) {
        SystemClock clock;
        JobQueue jobs{clock, n(0)};
        const Job task = jobs.start(report(n(0.5F)), {.priority = n(0)});
        jobs.run(n(Duration{}));
        EXPECT_TRUE(jobs.progress(task) >= 0 && jobs.progress(task) <= 1);
        jobs.cancel(jobs.for_each(n(std::size_t{9}), [](std::size_t /*item*/) {}));
        jobs.drain();
        bool done = false;
        jobs.background([] {}, [&done] { done = true; });
        for (const Job stale : {task, Job{UINT32_MAX, 7}}) {
            jobs.cancel(stale);
            jobs.finish(stale);
        }
        jobs.drain();
        EXPECT_TRUE(done);
    });
    for (const int workers : {INT_MIN, INT_MAX}) {
        WorkerPool pool{workers};
        std::array<int, 9> runs{};
        for (const int count : {INT_MIN, 0, 9}) pool.run(count, [&runs](int item, int /*thread*/) { ++runs.at(item); });
        EXPECT_EQ(std::ranges::count(runs, 1), 9);
    }
}

TEST(WildInput, LeavesTheKeysWorking) {
    sweep_or_refuse([](Wild& n) {
        Input input{n(tick_period)};
        input.options() = {n(0.2F),   n(0.1F),       n(6.0F),       n(12.0F),       n(32.0F),
                           n(300.0F), n(seconds(1)), n(seconds(1)), n(tick_period), n(tick_period)};
        InputQueue queue;
        for (const InputEvent& event :
             {InputEvent::touch_down(n(0), n.point(9, 9)), InputEvent::touch_move(0, n.point(99, 9)),
              InputEvent::touch_up(0, {99, 9}), InputEvent::mouse_button(MouseButton::left, true, {}),
              InputEvent::mouse_button(MouseButton::left, false, {}), InputEvent::wheel(n.point(0, 1), {}),
              InputEvent::pad_axis(PadAxis::left_x, n(0.5F), n(0)), InputEvent::text(static_cast<char32_t>(n(65))),
              InputEvent::key(Key::enter, true)})
            queue.push(event);
        input.begin_tick(queue.take_tick());
        EXPECT_TRUE(is_finite(input.pointer()) && is_finite(input.wheel()) && is_finite(input.direction()));
        for (const Gesture& gesture : input.gestures()) EXPECT_TRUE(is_finite(gesture.velocity));
        EXPECT_TRUE(input.repeated("confirm"));
        const int number = n(1);
        PlayerInput player = input.player(number);
        EXPECT_EQ(player.consume("confirm", 0), number == 0);
        EXPECT_FALSE(player.has_pad() || input.held(static_cast<Key>(n(9))) ||
                     input.held(static_cast<PadButton>(n(9))));
        input.actions().bind("odd", {Control{Key::a}.for_player(n(1))});
        EXPECT_FALSE(input.consume("odd", n(9)));
    });
}

TEST(WildAnimations, ShowOneOfTheirFrames) {
    for (const Playback playback : {Playback::loop, Playback::once, Playback::ping_pong}) {
        sweep([playback](Wild& n) {
            const Clip clip{{{.duration = n(tick_period)}, {}, {}}, playback, n(2)};
            Animation animation{clip};
            animation.set_speed(n(1.0F));
            const Duration elapsed = n(tick_period);
            for (int tick = 0; tick < 12; ++tick) EXPECT_FALSE(animation.advance(elapsed).reached(3));
            EXPECT_TRUE(animation.frame() >= 0 && animation.frame() < 3);
        });
    }
    const Clip nearly_endless{{{}, {}}, Playback::loop, INT_MAX};
    Animation animation{nearly_endless};
    animation.advance(Duration::max());
    EXPECT_TRUE(animation.finished());
}

// A tenth of a second of a square wave: 8 bits, one channel, 8 kHz.
std::string beep() {
    using namespace std::string_literals;
    std::string file = "RIFF\x44\x03\0\0WAVEfmt \x10\0\0\0\1\0\1\0\x40\x1f\0\0\x40\x1f\0\0\1\0\x08\0data\x20\x03\0\0"s;
    for (int sample = 0; sample < 800; ++sample) file += sample % 16 < 8 ? '\x40' : '\xc0';
    return file;
}

TEST(WildSounds, StayInRangeAndSilenceNothingElse) {
    const TempFolder folder;
    const std::string path = folder.write("beep.wav", beep());
    Assets assets;
    sweep([&](Wild& n) {
        Audio audio{assets, {.device = false, .voices = n(4), .voices_per_sound = n(2)}};
        const auto loudest = [&audio] {
            std::array<float, 1024> samples{};
            audio.mix(samples);
            EXPECT_TRUE(std::ranges::all_of(samples, [](float sample) { return std::abs(sample) <= 1; }));
            return std::ranges::max(samples);
        };
        const Voice voice =
            audio.play(audio.sound(path), {.volume = n(1.0F), .pan = n(0.0F), .pitch = n(1.0F), .priority = n(0)});
        audio.play_music(path, {.fade = n(tick_period)});
        loudest();
        audio.set_volume(voice, n(1.0F));
        audio.set_pan(voice, n(0.0F));
        audio.set_pitch(voice, n(1.0F));
        audio.set_volume("effects", n(1.0F));
        audio.stop(voice, {.fade = n(tick_period)});
        audio.stop_music({.fade = n(tick_period)});
        loudest();
        audio.stop("master");
        loudest();
        audio.play_music(path);
        for (const Voice stale : {voice, Voice{}, audio.play(Sound{UINT32_MAX, 7})}) audio.stop(stale);
        loudest();
        EXPECT_GT(loudest(), 0.1F);
    });
}

TEST(WildOptions, OfPackingAreRefusedOrPack) {
    const TempFolder folder;
    save_png(folder / "dot.png", Image{{4, 4}, colors::red});
    sweep_or_refuse([&](Wild& n) {
        const PackOptions options{.inputs = {folder / "dot.png"},
                                  .output = folder / "atlas.xml",
                                  .max_size = n(64),
                                  .padding = n(2),
                                  .font_sizes = {n(8)}};
        EXPECT_EQ(pack(options).frames, 1);
    });
}

struct Red : Scene {
    void draw(Canvas& canvas) override { canvas.rectangle(canvas.visible(), {.fill = colors::red}); }
};

TEST(WildOptions, OfAnAppAreRefusedOrPlay) {
    sweep_or_refuse([](Wild& n) {
        App app{{.size = n.cell(4, 4), .tick_rate = n(60)}};
        app.open({.backend = BackendKind::cpu, .window_size = n.cell(4, 4), .headless = true});
        app.scenes().push<Red>();
        app.step();
        EXPECT_EQ(app.stats().ticks, 1);
    });
    FakeClock clock;
    App app{{.size = {4, 4}}, &clock};
    app.open({.backend = BackendKind::cpu, .window_size = {1, 1}, .headless = true});
    app.scenes().push<Red>();
    sweep([&](Wild& n) {
        app.scenes().replace<Red>().with({.cover = n(tick_period), .reveal = n(tick_period)});
        app.overlay().notify("i", n(tick_period));
        app.replays().fast_forward(n(1));
        EXPECT_TRUE(app.step());
        EXPECT_EQ(app.stats().frame_ms(n(0.5F)), 0);
    });
    app.overlay().notify("", {});
    for (int frame = 0; frame < 20'000 && app.scenes().in_transition(); ++frame) app.step();
    EXPECT_EQ((app.screenshot()[{0, 0}]), to_pixel(colors::red));
}

TEST(DefaultTitle, GivesWayToTheProgramsName) {
    App app{{.size = {4, 4}}};
    const std::array arguments{"games/towers.exe", "--headless", "--frames", "1", "--backend", "cpu"};
    EXPECT_EQ(app.run(arguments.size(), arguments.data(), [](App& opened) { opened.scenes().push<Red>(); }), 0);
    EXPECT_EQ(app.options().title, "towers");
}

}  // namespace
}  // namespace dunlin::test
