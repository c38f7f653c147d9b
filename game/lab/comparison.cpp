#include "lab/comparison.hpp"

#include "lab/bench.hpp"

namespace demo::lab {
namespace {

using namespace std::chrono_literals;

// From the draw call outwards. Sorting comes before the atlas, which leaves it nothing to do. Others come last.
constexpr std::array<std::string_view, 19> ladder_order{
    "batching",    "texture-sort",  "atlas",      "bitmap-font", "cached-shapes", "culling",     "simd",
    "threads",     "occlusion",     "sleep",      "flat-scene",  "camera",        "jump-points", "event-pool",
    "frame-split", "map-streaming", "frame-skip", "catch-up",    "still-frames"};

// Other programs only ever add to a frame's time, so the quicker frames tell more than the middle one.
constexpr double lower_quartile = 0.25;

/// The least of a stretch of frames.
struct Stretch {
    int frames_drawn{};
    Duration time{};
};

class BenchScene final : public Scene {
public:
    explicit BenchScene(Bench& bench) : bench_{bench} {}
    void tick(const Tick& tick) override { bench_.tick(tick); }
    void draw(Canvas& canvas) override { bench_.draw(canvas); }

private:
    Bench& bench_;
};

Reading median_of(std::span<const Reading> readings) {
    Reading median;
    for (const auto field :
         {&Reading::frame_ms, &Reading::tick_us, &Reading::worst_frame_ms, &Reading::game_speed_percent,
          &Reading::texture_mb, &Reading::batches, &Reading::allocations, &Reading::load}) {
        std::vector<double> values;
        for (const Reading& reading : readings) values.push_back(reading.*field);
        median.*field = quantile(values, 0.5);
    }
    return median;
}

Row row_of(std::string_view name, const Plan& plan, std::span<const Reading> on, std::span<const Reading> off) {
    std::vector<Pair> pairs;
    pairs.reserve(on.size());
    for (std::size_t i = 0; i < on.size(); ++i) pairs.push_back({on[i].of(plan.measure), off[i].of(plan.measure)});
    Row row{.name = std::string{name},
            .measure = plan.measure,
            .summary = summarise(pairs, info_of(plan.measure).more_is_better),
            .on = median_of(on),
            .off = median_of(off)};
    row.load = format("{} {:.0f}", lowercase(plan.load.label), row.on.load);
    if (!plan.held.name.empty()) row.load += format(", {} {}", plan.held.name, plan.held.value);
    return row;
}

// Game speed and a burst of work take longer to see than a frame's time does.
double share_of(const Plan& plan) {
    if (plan.measure == Measure::game_speed) return 4;
    return plan.measure == Measure::worst_frame ? 2.8 : 1;
}

class Comparison {
public:
    Comparison(App& app, const Art& art, const ComparisonOptions& options)
        : app_{app},
          options_{options},
          bench_{app, art, plans().front()},
          meter_{app.pacer().tick_period(), lower_quartile} {
        app.scenes().push<BenchScene>(std::ref(bench_));
    }
    Comparison(const Comparison&) = delete;
    Comparison& operator=(const Comparison&) = delete;
    ~Comparison() { app_.scenes().pop(); }

    std::vector<Row> compare_each() {
        double shares_left = 0;
        for (const Plan* plan : options_.plans) shares_left += share_of(*plan);
        // In seconds for a share. Those that ran late must not starve the last.
        const double least = options_.seconds / shares_left * 0.6;
        constexpr double most = 4;
        std::vector<Row> rows;
        for (const Plan* plan : options_.plans) {
            const double one_share = std::min(std::max(to_seconds(end_ - clock_.now()) / shares_left, least), most);
            shares_left -= share_of(*plan);
            rows.push_back(compare(*plan, clock_.now() + seconds(one_share * share_of(*plan))));
            log::info("[{}/{}] {}: {}, in {} rounds", rows.size(), options_.plans.size(), plan->name,
                      verdict_text(rows.back().summary), rows.back().summary.rounds);
        }
        return rows;
    }

    std::vector<Row> climb() {
        std::vector<std::string_view> names;
        for (const std::string_view name : ladder_order) {
            if (std::ranges::count(options_.plans, name, &Plan::name) > 0) names.push_back(name);
        }
        for (const Plan* other : options_.plans) {
            if (std::ranges::count(names, other->name) == 0) names.push_back(other->name);
        }
        const Plan& plan = plan_named(mixture_name);
        set_up(plan);
        measure({1});
        std::vector<std::vector<Reading>> rungs(names.size() + 1);
        const Duration deadline = std::min(end_, clock_.now() + 4s * static_cast<int>(rungs.size()));
        for_rounds(deadline, 40, [&](int round) {
            // Up and down by turns, so that drift favours neither end.
            for (std::size_t step = 0; step < rungs.size(); ++step) {
                const std::size_t rung = round % 2 == 0 ? step : names.size() - step;
                for (std::size_t i = 0; i < names.size(); ++i)
                    bench_.switches().turn(names[i], i < rung || options_.control);
                warm_up({2});
                Reading& reading = rungs[rung].emplace_back(measure({7, 25ms}, 100ms));
                // Apart, or a burst that is split would count towards the usual frame, and one that is not would not.
                bench_.experiment().provoke();
                reading.worst_frame_ms = measure({1}).worst_frame_ms;
            }
            log::info("round {} of the ladder: {:.1f} ms to {:.1f} ms", round + 1, rungs.front().back().frame_ms,
                      rungs.back().back().frame_ms);
        });
        std::vector<Row> rows;
        rows.reserve(names.size());
        for (std::size_t i = 0; i < names.size(); ++i) rows.push_back(row_of(names[i], plan, rungs[i + 1], rungs[i]));
        return rows;
    }

private:
    // Only game speed needs real time. Otherwise each frame has one tick and is drawn, and the next follows at once.
    void set_up(const Plan& plan) {
        bench_.set_up(plan);
        bench_.switches().set("frame-cap", "60");
        if (plan.measure != Measure::game_speed) bench_.switches().set("skip-policy", "never");
        app_.pacer().set_paused(true);
        warm_up({2, 30ms});
        if (plan.measure != Measure::game_speed) return;
        seek_load();
        app_.pacer().set_paused(false);
    }

    Row compare(const Plan& plan, Duration deadline) {
        set_up(plan);
        std::vector<Reading> on;
        std::vector<Reading> off;
        for_rounds(deadline, plan.measure == Measure::memory ? 3 : 60, [&](int /*round*/) {
            // In a random order, so that nothing that recurs can fall on one side.
            const bool on_first = order_.chance(0.5F);
            for (const bool side : {on_first, !on_first}) {
                bench_.turn(side || options_.control);
                (side ? on : off).push_back(take_turn(plan.measure));
            }
        });
        return row_of(plan.name, plan, on, off);
    }

    // Two rounds are the least that show a spread, but they prove little, so up to five may borrow from what follows.
    void for_rounds(Duration deadline, int most, const Callback<void(int)>& run_round) {
        const Duration start = clock_.now();
        const Duration grace = std::min(deadline - start, end_ + seconds(options_.seconds / 6) - deadline);
        for (int round = 0; round < most; ++round) {
            const Duration now = clock_.now();
            if (round >= 2 &&
                now + (now - start) / round > deadline + (round < 3 ? grace : (round < 5 ? grace / 2 : Duration{})))
                return;
            run_round(round);
        }
    }

    Reading take_turn(Measure what) {
        if (what == Measure::game_speed) {
            warm_up({4, 150ms});
            return measure({4, 240ms});
        }
        warm_up({2});
        bench_.experiment().provoke();
        return measure({5, 15ms}, 60ms);
    }

    void warm_up(Stretch stretch) {
        step();
        bench_.experiment().finish_loading();
        --stretch.frames_drawn;
        while (!reached(stretch)) meter_.add(step());
        meter_.take(0);
    }

    // Slow frames vary little, so past `enough` it stops short of the stretch, unless a burst is under way.
    Reading measure(const Stretch& stretch, Duration enough = Duration::max()) {
        while (bench_.experiment().busy() || !(reached(stretch) || reached({1, enough}))) meter_.add(step());
        return meter_.take(bench_.load());
    }

    bool reached(const Stretch& stretch) const {
        return meter_.frames_drawn() >= stretch.frames_drawn && meter_.span() >= stretch.time;
    }

    void seek_load() {
        for (int tries = 0; tries < 8; ++tries) {
            if (bench_.seek_load(measure({5}, 120ms).frame_ms, 4)) return;
        }
    }

    const FrameSample& step() {
        app_.pacer().step();
        if (!app_.step()) throw Error{"the comparison was interrupted"};
        if (!app_.pacer().paused()) app_.wait();
        return app_.stats().last_frame;
    }

    App& app_;
    const ComparisonOptions& options_;
    SystemClock clock_;
    Duration end_{clock_.now() + seconds(options_.seconds)};
    Random order_{1};
    Bench bench_;
    Meter meter_;
};

}  // namespace

Results compare(App& app, const Art& art, const ComparisonOptions& options) {
    Backend& backend = app.window().backend();
    Results results{.backend = std::string{name_of(backend.kind())},
                    .conditions = format("{}, at {}x{}{}", backend.description(), backend.target_size().x,
                                         backend.target_size().y, options.control ? ", with both sides on" : ""),
                    .ladder = options.ladder};
    Comparison comparison{app, art, options};
    results.rows = options.ladder ? comparison.climb() : comparison.compare_each();
    return results;
}

}  // namespace demo::lab
