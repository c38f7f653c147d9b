#include "dunlin/debug/path_debugger.hpp"

#include "core/numbers.hpp"
#include "debug/path_panels.hpp"
#include "debug/path_view.hpp"
#include "dunlin/core/format.hpp"

namespace dunlin {

struct PathDebugger::State {
    State(NavGrid& edited, Vec2 screen, const PathDebuggerOptions& options)
        : grid{edited},
          screen_size{min(max(screen, {1280, 720}), {65536, 65536})},
          query{options.start && options.goal ? PathQuery{} : query_across(edited)},
          editor{edited, screen_size, PathPanels::map_area(screen_size)},
          ui{options.theme} {
        query.start = options.start.value_or(query.start);
        query.goal = options.goal.value_or(query.goal);
        query.options = options.path;
    }

    void declare_widgets(Duration period) {
        panels.tick(ui, screen_size, bounded(period));
        const Rect& map = editor.view();
        ui.column({map.x, map.bottom() + 32}, map.width);
        ui.label("Drag to paint, or to move the start and goal. Right-drag pans; the wheel or a pinch zooms.",
                 {.scale = 0.9F, .quiet = true});
        if (!pointed) return;
        const Terrain terrain = grid.terrain(*pointed);
        ui.column({map.right() - 200, map.bottom() + 8}, 200);
        ui.label(terrain.is_wall() ? ShortText{"({}, {})  wall", pointed->x, pointed->y}
                                   : ShortText{"({}, {})  cost {}", pointed->x, pointed->y, terrain.cost},
                 {.scale = 0.9F, .align = Align::right});
    }

    NavGrid& grid;
    Vec2 screen_size;
    PathQuery query;
    PathTrial trial{grid};
    PathEditor editor;
    PathPanels panels{grid, query, trial, editor};
    PathView view{grid, trial, editor};
    Ui ui;
    std::optional<IVec2> pointed;
};

PathDebugger::PathDebugger(NavGrid& grid, Vec2 screen, const PathDebuggerOptions& options)
    : state_{std::make_unique<State>(grid, screen, options)} {
    state_->ui.begin();
    state_->declare_widgets({});
}
PathDebugger::PathDebugger(PathDebugger&& other) noexcept = default;
PathDebugger& PathDebugger::operator=(PathDebugger&& other) noexcept = default;
PathDebugger::~PathDebugger() = default;

void PathDebugger::tick(const Input& input, Duration period) {
    State& state = *state_;
    state.ui.begin(input);
    if (!state.ui.takes_pointer()) state.editor.update(input, period, state.query);
    const IVec2 cell = state.editor.cell_at(input.pointer());
    const bool on_map = state.editor.view().contains(input.pointer()) && state.grid.contains(cell);
    state.pointed = on_map ? std::optional{cell} : std::nullopt;
    state.declare_widgets(period);
}

void PathDebugger::draw(Canvas& canvas) {
    const Rect& map = state_->editor.view();
    state_->view.draw(canvas, state_->query);
    PathView::draw_legend(canvas, {map.x, map.bottom() + 18}, state_->ui.theme());
    state_->ui.draw(canvas);
}

const PathOptions& PathDebugger::options() const { return state_->query.options; }
IVec2 PathDebugger::start() const { return state_->query.start; }
IVec2 PathDebugger::goal() const { return state_->query.goal; }
const Path& PathDebugger::path() const { return state_->trial.result().path; }
const PathSearch& PathDebugger::search() const { return state_->trial.search(); }
Vec2 PathDebugger::to_screen(IVec2 cell) const { return state_->editor.to_screen(cell); }

void PathDebugger::hash(Hasher& hasher) const {
    const State& state = *state_;
    const PathEditor& editor = state.editor;
    hasher.add(state.ui, state.panels, editor.tool, editor.brush_side, editor.camera().center, editor.camera().zoom);
    hasher.add(start(), goal(), state.grid.terrain_version(), path().status, path().cost, search().nodes_expanded());
}

}  // namespace dunlin
