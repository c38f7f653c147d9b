#include <iostream>
#include <nlohmann/json.hpp>

#include "commands.hpp"
#include "dunlin/app/app.hpp"
#include "dunlin/core/error.hpp"
#include "dunlin/core/format.hpp"
#include "dunlin/debug/path_debugger.hpp"
#include "dunlin/frame/clock.hpp"
#include "dunlin/nav/moving_ai.hpp"
#include "dunlin/nav/path_search.hpp"

namespace dunlin::cli {
namespace {

class PathWindow final : public Scene {
public:
    PathWindow(App& app, NavGrid& grid, const PathOptions& options)
        : app_{app}, debugger_{grid, app.screen(), {.path = options}} {}

    void tick(const Tick& tick) override {
        debugger_.tick(tick.input, tick.period);
        if (tick.input.pressed("back")) app_.quit();
    }
    void draw(Canvas& canvas) override { debugger_.draw(canvas); }

private:
    App& app_;
    PathDebugger debugger_;
};

void open_path_debugger(const std::string& map_path, const PathOptions& options) {
    NavGrid grid = load_moving_ai_map(map_path);
    App app{{.title = map_path}};
    app.open();
    app.scenes().push<PathWindow>(std::ref(grid), options);
    while (app.step()) app.wait();
}

enum class Preset { exact, fast, tuned };
constexpr std::array presets{PathOptions::exact(), PathOptions::fast(), PathOptions::tuned()};

struct Solution {
    std::vector<std::optional<double>> lengths{};
    double mean_us{};
    double prepare_ms{};
};

Solution solve(NavGrid& grid, const std::vector<ScenarioQuery>& queries, const PathOptions& options) {
    const SystemClock clock;
    Solution solution;
    solution.lengths.reserve(queries.size());
    const Duration began = clock.now();
    grid.prepare();
    PathSearch search{grid};
    const Duration prepared = clock.now();
    for (const ScenarioQuery& query : queries) {
        const Path& path = search.find(query.from, query.to, options);
        solution.lengths.push_back(path.found() ? std::optional{path.length} : std::nullopt);
    }
    if (!queries.empty())
        solution.mean_us = to_milliseconds(clock.now() - prepared) * 1000 / static_cast<double>(queries.size());
    solution.prepare_ms = to_milliseconds(prepared - began);
    return solution;
}

void print_json(const Solution& solution) {
    nlohmann::json lengths = nlohmann::json::array();
    for (const std::optional<double>& length : solution.lengths)
        lengths.push_back(length ? nlohmann::json(*length) : nullptr);
    std::cout << nlohmann::json{{"lengths", lengths},
                                {"mean_us", solution.mean_us},
                                {"prepare_ms", solution.prepare_ms}}
              << '\n';
}

void print_text(const Solution& solution, const std::vector<ScenarioQuery>& queries) {
    int found = 0;
    int as_listed = 0;
    for (std::size_t n = 0; n < queries.size(); ++n) {
        const ScenarioQuery& query = queries[n];
        const std::optional<double> length = solution.lengths[n];
        const double rounding = 0.0051 + 1e-6 * query.optimal_length;
        found += length ? 1 : 0;
        as_listed += length && std::abs(*length - query.optimal_length) <= rounding ? 1 : 0;
        std::cout << format("{},{} to {},{}: {}\n", query.from.x, query.from.y, query.to.x, query.to.y,
                            length ? format("{:.3f}", *length) : "no path");
    }
    std::cout << format("{} of {} found, {} at the listed length; {:.1f} us a query after {:.1f} ms of preparing\n",
                        found, queries.size(), as_listed, solution.mean_us, solution.prepare_ms);
}

struct PathCommand {
    std::string map{};
    std::string scenario{};
    Preset preset{};
    bool json{};

    void run() const {
        const PathOptions& options = presets.at(static_cast<std::size_t>(preset));
        if (scenario.empty() && json) throw UsageError{"--json needs a scenario file"};
        if (scenario.empty()) return open_path_debugger(map, options);
        NavGrid grid = load_moving_ai_map(map);
        const std::vector<ScenarioQuery> queries = load_moving_ai_scenario(scenario);
        if (!queries.empty() && queries[0].map_size != grid.size()) {
            std::cerr << format("warning: {} was made for a map of {}x{}, but {} is {}x{}\n", scenario,
                                queries[0].map_size.x, queries[0].map_size.y, map, grid.size().x, grid.size().y);
        }
        const Solution solution = solve(grid, queries, options);
        if (json) return print_json(solution);
        print_text(solution, queries);
    }
};

}  // namespace

Run declare_path(Flags& flags) {
    const auto command = std::make_shared<PathCommand>();
    flags.text("map", command->map, "A Moving AI map")
        .text("[scenario]", command->scenario, "Its scenario file; without one, the path debugger opens")
        .choice("--preset", command->preset, {"exact", "fast", "tuned"}, "The search's options (default: exact)")
        .flag("--json", command->json, "Print the lengths and times as JSON");
    return [command] { command->run(); };
}

}  // namespace dunlin::cli
