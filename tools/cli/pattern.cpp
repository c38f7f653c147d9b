#include <iostream>

#include "commands.hpp"
#include "dunlin/app/app.hpp"
#include "dunlin/core/error.hpp"
#include "dunlin/core/format.hpp"
#include "dunlin/core/text.hpp"
#include "dunlin/render/figure.hpp"
#include "dunlin/world/bullets.hpp"
#include "dunlin/world/pattern_runner.hpp"

namespace dunlin::cli {
namespace {

Vec2 parse_point(std::string_view text) {
    const std::optional<double> x = parse_number(take_until(text, ','));
    const std::optional<double> y = parse_number(text);
    if (!x || !y || std::abs(*x) > 1e9 || std::abs(*y) > 1e9) throw Error{"give two numbers, such as 0,200"};
    return {static_cast<float>(*x), static_cast<float>(*y)};
}

void print_simulation(const Pattern& pattern, const PatternRunnerOptions& options, Vec2 target, int frames) {
    constexpr Rect everywhere = Rect::around({}, {1e38F, 1e38F});
    BulletPool pool;
    PatternRunner runner{pool, options};
    runner.start(pattern);
    for (int frame = 0; frame < frames; ++frame) runner.advance(target, everywhere);
    std::cout << format(R"({{"fired": {}, "bullets": [)", runner.fired());
    for (std::size_t i = 0; i < pool.size(); ++i) {
        std::cout << format("{}[{}, {}]", i == 0 ? "" : ", ", pool.position(i).x, pool.position(i).y);
    }
    std::cout << "]}\n";
}

/// Plays a pattern over and over, at a target that follows the mouse.
class Preview : public Scene {
public:
    Preview(App& app, Pattern pattern, const PatternRunnerOptions& options, Vec2 target)
        : pattern_{std::move(pattern)},
          runner_{pool_, options},
          home_{to_vec2(app.options().size) * Vec2{0.5F, 0.3F}},
          target_{home_ + target},
          look_{Figure{}
                    .circle({}, 4, {.fill = colors::white, .outline = rgb(0xff5c8a), .thickness = 2})
                    .bake(app.assets())} {}

    void tick(const Tick& tick) override {
        if (tick.input.pointer_moved()) target_ = tick.input.pointer();
        if (!runner_.active(emitter_)) emitter_ = runner_.start(pattern_, {.position = home_});
        runner_.advance(target_, Rect::at({}, tick.screen).grown(100));
    }

    void draw(Canvas& canvas) override {
        canvas.circle(runner_.position(emitter_).value_or(home_), 12, {.outline = rgb(0xffc857), .thickness = 2});
        canvas.circle(target_, 8, {.outline = rgb(0x5ce1e6), .thickness = 2});
        pool_.draw(canvas, {&look_, 1});
        canvas.text(ShortText{"{} live, {} fired", pool_.size(), runner_.fired()}, {.position = {16, 12}, .size = 20});
    }

private:
    Pattern pattern_;
    BulletPool pool_;
    PatternRunner runner_;
    PatternEmitter emitter_;
    Vec2 home_;
    Vec2 target_;
    BulletLook look_;
};

struct PatternCommand {
    std::string path{};
    PatternRunnerOptions options{};
    double random{-1};
    Vec2 target{0, 200};
    int frames{-1};
    bool json{};
    Launch launch{};

    void run() {
        const Pattern pattern = Pattern::load(path);
        if (random >= 0 || json) options.fixed_random = random >= 0 ? random : 0.5;
        if (json) return print_simulation(pattern, options, target, frames < 0 ? 300 : frames);
        if (launch.headless && frames <= 0) throw UsageError{"--headless needs --frames"};
        launch.frames = std::max(frames, 0);
        App app{{.title = path}};
        app.open(launch);
        app.scenes().push<Preview>(pattern, options, target);
        while (app.step()) app.wait();
        app.write_outputs();
    }
};

}  // namespace

Run declare_pattern(Flags& flags) {
    const auto command = std::make_shared<PatternCommand>();
    flags.text("file", command->path, "A BulletML file")
        .number("--rank", command->options.rank, 0, 1, "The value of $rank (default: 0.5)")
        .number("--rand", command->random, 0, 1, "The value of every $rand (default: random, or 0.5 with --json)")
        .custom(
            "--target", "X,Y", [target = &command->target](const std::string& text) { *target = parse_point(text); },
            "What to aim at, from the emitter, with y down (default: 0,200)")
        .number("--frames", command->frames, 0, 1'000'000, "Stop after this many (default: never, or 300 with --json)")
        .flag("--json", command->json, "Open no window: simulate, and print the live bullets")
        .flag("--headless", command->launch.headless, "Draw the preview without a window")
        .text("--screenshot", command->launch.screenshot, "Write the preview's last frame to this PNG file");
    return [command] { command->run(); };
}

}  // namespace dunlin::cli
