#include "debug/path_panels.hpp"

#include <SDL.h>

#include "dunlin/core/log.hpp"

namespace dunlin {
namespace {

constexpr float panel_width = 276;
constexpr float margin = 10;
constexpr float footer_height = 52;

// A slider over a range too wide to be even. A value between the stops stays until the slider is moved.
template <typename T, std::size_t Count>
void stepped_slider(Ui& ui, std::string_view label, T& value, const std::array<T, Count>& stops,
                    std::string_view for_zero = "0") {
    auto stop = static_cast<int>(std::ranges::lower_bound(stops.begin(), stops.end() - 1, value) - stops.begin());
    const ShortText number{"{:g}", static_cast<double>(value)};
    if (ui.slider(label, stop, {.highest = Count - 1, .text = value == 0 ? for_zero : std::string_view{number}}))
        value = stops[stop];
}

void copy_as_cpp(const PathOptions& options) {
    const std::string code = to_cpp(options);
    log::info("{}", code);
    if (SDL_WasInit(SDL_INIT_VIDEO) != 0 && SDL_SetClipboardText(code.c_str()) != 0)
        log::warn("cannot use the clipboard: {}", SDL_GetError());
}

std::string_view outcome_of(PathStatus status) {
    if (status == PathStatus::found) return "found";
    if (status == PathStatus::partial) return "partial";
    return status == PathStatus::over_limit ? "over the limit" : "unreachable";
}

}  // namespace

Rect PathPanels::map_area(Vec2 screen_size) {
    constexpr float side = panel_width + 2 * margin;
    return {side, margin, screen_size.x - 2 * side, screen_size.y - 2 * margin - footer_height};
}

void PathPanels::tick(Ui& ui, Vec2 screen_size, Duration period) {
    ui.panel({margin, margin, panel_width, screen_size.y - 2 * margin});
    ui.label("Map", {.scale = 1.2F});
    tools(ui);
    trial_.update(query_, editor_.painting());
    ui.label("Search", {.scale = 1.2F});
    playback(ui, period);
    results(ui);

    ui.panel({screen_size.x - margin - panel_width, margin, panel_width, screen_size.y - 2 * margin});
    ui.label("Options", {.scale = 1.2F});
    settings(ui, period);
    trial_.update(query_, editor_.painting());
}

void PathPanels::tools(Ui& ui) {
    ui.row(4);
    int index = 0;
    for (const std::string_view name : {"Wall", "Mud", "Erase", "Pan"}) {
        const auto tool = static_cast<PathEditor::Tool>(index++);
        if (ui.button(name, {.chosen = editor_.tool == tool})) editor_.tool = tool;
    }
    ui.slider("Brush size", editor_.brush_side, {.lowest = 1, .highest = 16});
    ui.row(2);
    if (ui.button("Clear")) grid_.fill(IRect::at({}, grid_.size()), {});
    if (ui.button("Show all")) editor_.fit();
    ui.slider("Unit size", query_.unit_side, {.lowest = 1, .highest = 5});
    ui.toggle("Smooth the path", query_.smooth);
}

void PathPanels::playback(Ui& ui, Duration period) {
    playing_ = playing_ && trial_.unfinished();
    ui.row(3);
    const bool toggled = ui.button(playing_ ? "Pause" : "Watch");
    const bool stepped = ui.button("Step");
    if ((toggled || stepped) && !trial_.unfinished()) trial_.rewind();
    playing_ = playing_ != toggled && !stepped;
    if (stepped) trial_.advance(1);
    if (ui.button("Finish")) trial_.finish();
    stepped_slider(ui, "Nodes a second", speed_, std::array{3, 10, 30, 100, 300, 1000, 3000, 10'000, 30'000, 100'000});

    owed_nodes_ = playing_ ? owed_nodes_ + speed_ * to_seconds(period) : 0;
    const auto due = static_cast<int>(owed_nodes_);
    owed_nodes_ -= due;
    trial_.advance(due);
}

void PathPanels::results(Ui& ui) const {
    const PathTrial::Result& result = trial_.result();
    const int watched = trial_.search().nodes_expanded();
    ui.progress(trial_.unfinished() ? static_cast<float>(watched) / static_cast<float>(std::max(result.nodes, 1)) : 1);
    const ShortText none{"-"};
    const bool has_path = !result.path.waypoints.empty();
    ui.readout("Result", outcome_of(result.path.status));
    ui.readout("Length", has_path ? ShortText{"{:.3f}", result.path.length} : none);
    ui.readout("Cost", has_path ? ShortText{"{:.3f}", result.path.cost} : none);
    ui.readout("Over the cheapest", result.excess ? ShortText{"{:.1f}%", *result.excess * 100} : none);
    ui.readout("Nodes", trial_.unfinished() ? ShortText{"{} of {}", watched, result.nodes} : ShortText{"{}", watched});
    ui.readout("Method", result.jump_points ? "jump points" : "A*");
    ui.readout("Time", ShortText{"{:.3f} ms", to_milliseconds(result.time)});
}

void PathPanels::settings(Ui& ui, Duration period) {
    PathOptions& options = query_.options;
    const auto preset = [&](std::string_view name, const PathOptions& values) {
        if (ui.button(name, {.chosen = options == values})) options = values;
    };
    ui.row(3);
    preset("Exact", PathOptions::exact());
    preset("Fast", PathOptions::fast());
    preset("Tuned", PathOptions::tuned());

    ui.toggle("Diagonals", options.diagonals);
    ui.toggle("Heavy diagonals", options.heavy_diagonals);
    ui.toggle("Cut corners", options.cut_corners);
    auto heuristic = static_cast<int>(options.heuristic);
    if (ui.choice("", heuristic, heuristic_names)) options.heuristic = static_cast<Heuristic>(heuristic);
    stepped_slider(ui, "Heuristic weight", options.weight,
                   std::array<float, 14>{0, 0.5F, 1, 1.1F, 1.25F, 1.5F, 2, 3, 5, 10, 20, 50, 100, 1000});
    ui.toggle("Tie-breaker", options.tie_breaker);
    stepped_slider(ui, "Turn penalty", options.turn_penalty,
                   std::array<float, 10>{0, 0.1F, 0.25F, 0.5F, 1, 2, 5, 10, 20, 100});
    stepped_slider(ui, "Search limit", options.search_limit,
                   std::array{0, 10, 30, 100, 300, 1000, 3000, 10'000, 40'000, 100'000, 500'000}, "none");
    ui.toggle("Partial paths", options.partial);
    ui.toggle("Jump points", options.jump_points);
    ui.toggle("Landmarks", options.landmarks);

    copy_notice_ = std::max(copy_notice_ - period, Duration{});
    if (ui.button(copy_notice_ > Duration{} ? "Copied" : "Copy as C++")) {
        copy_as_cpp(options);
        copy_notice_ = std::chrono::seconds{1};
    }
}

}  // namespace dunlin
