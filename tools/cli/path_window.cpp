#include "dunlin/app/app.hpp"
#include "dunlin/debug/path_debugger.hpp"
#include "dunlin/nav/moving_ai.hpp"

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

}  // namespace

void open_path_debugger(const std::string& map_path, const PathOptions& options) {
    NavGrid grid = load_moving_ai_map(map_path);
    App app{{.title = map_path}};
    app.open();
    app.scenes().push<PathWindow>(std::ref(grid), options);
    while (app.step()) app.wait();
}

}  // namespace dunlin::cli
