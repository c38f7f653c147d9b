#include "lab/compare_command.hpp"

#include <iostream>

#include "lab/chart.hpp"

namespace demo::lab {

std::optional<std::vector<std::string>> CompareCommand::arguments_from(int argc, const char* const* argv) {
    constexpr std::array own_flags{"--compare", "--ladder", "--control", "--seconds", "--json", "--csv", "--chart"};
    std::vector<std::string> arguments;
    bool asked = false;
    for (int i = 0; i < argc; ++i) {
        std::string_view argument = argv[i];
        arguments.emplace_back(argument);
        if (i == 0) arguments.emplace_back("--headless");
        if (argument == "--compare" && (i + 1 == argc || argv[i + 1][0] == '-')) arguments.emplace_back("all");
        asked = asked || std::ranges::count(own_flags, take_until(argument, '=')) > 0;
    }
    return asked ? std::optional{arguments} : std::nullopt;
}

void CompareCommand::declare(Flags& flags) {
    const auto take_chart = [this](const std::string& path) {
        if (!lowercase(path).ends_with(".svg"))
            throw Error{format("a chart's name ends in .svg, and '{}' does not", path)};
        chart_ = path;
    };
    flags.set_heading("Comparison");
    flags
        .custom(
            "--compare", "[A,B]", [this](const std::string& names) { take_names(names); },
            "Measure each switch, or those named, on and off; needs no display")
        .flag("--ladder", options_.ladder, "Instead, turn them on one after another under a game's mixed load")
        .flag("--control", options_.control, "Leave both sides on, to see what noise alone gives")
        .number("--seconds", options_.seconds, 0.1, 3600, "About how long to take (default: 45)")
        .flag("--json", json_, "Print JSON instead of a table")
        .text("--csv", csv_, "Also save the results as CSV")
        .custom("--chart", "FILE", take_chart, "Also save a bar chart, as SVG");
}

void CompareCommand::take_names(std::string_view names) {
    const auto add = [this](const Plan& plan) {
        if (std::ranges::count(options_.plans, &plan) == 0) options_.plans.push_back(&plan);
    };
    do {
        if (const std::string_view name = trimmed(take_until(names, ',')); name != "all") {
            add(plan_named(name));
            continue;
        }
        for (const Plan& plan : plans()) {
            if (!plan.flips_all) add(plan);
        }
    } while (!names.empty());
}

void CompareCommand::take_settings(App& parsed) {
    if (options_.plans.empty() && !options_.ladder) throw UsageError{"this flag goes with --compare or --ladder"};
    if (options_.plans.empty()) take_names("all");
    for (const Plan* plan : options_.plans) {
        if (plan->measure == Measure::sprites)
            throw UsageError{format("'{}' runs only in the lab: try --experiment {}", plan->name, plan->name)};
        if (options_.ladder && plan->flips_all)
            throw UsageError{format("a ladder takes switches, and '{}' is not one", plan->name)};
    }
    Backend& backend = parsed.window().backend();
    launch_ = {.backend = backend.kind(), .window_size = backend.target_size(), .headless = true, .paced = true};
    if (parsed.flags().given("--assets")) {
        const std::string atlas = parsed.assets().locate("atlas.xml");
        launch_->assets = atlas.substr(0, atlas.find_last_of("/\\"));
    }
    parsed.switches().apply();
    for (const Switch& each : parsed.switches().all()) settings_.emplace_back(each.name, each.text());
}

void CompareCommand::run(App& app) const {
    for (const auto& [name, value] : settings_) app.switches().set(name, value);
    app.open(*launch_);
    const Art art{app.assets()};
    const Results results = compare(app, art, options_);
    std::cout << (json_ ? to_json(results) : to_table(results)) << std::flush;
    if (!csv_.empty()) write_file(csv_, to_csv(results));
    if (!chart_.empty()) write_file(chart_, to_svg(results));
}

}  // namespace demo::lab
