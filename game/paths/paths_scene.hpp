#pragma once

#include <dunlin/debug/path_debugger.hpp>

#include "common/art.hpp"

namespace demo {

/// The path debugger, on a map of caves.
class PathsScene final : public Scene {
public:
    PathsScene(App& app, const Art& art);

    void tick(const Tick& tick) override;
    void draw(Canvas& canvas) override { debugger_.draw(canvas); }
    void hash(Hasher& hasher) const override { debugger_.hash(hasher); }

private:
    App& app_;
    NavGrid grid_;
    PathDebugger debugger_;
};

}  // namespace demo
