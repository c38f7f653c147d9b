#pragma once

#include <memory>

#include "dunlin/asset/assets.hpp"
#include "dunlin/render/backend.hpp"
#include "dunlin/render/canvas.hpp"
#include "table.hpp"

namespace dunlin::bench {

inline constexpr IVec2 usual_screen{1280, 720};
/// What every side clears its frame to.
inline constexpr Color background = rgb(0x101828);

/// A headless backend with its canvas.
class Stage {
public:
    explicit Stage(IVec2 screen, BackendKind kind = BackendKind::cpu, const BackendOptions& options = {});

    Assets& assets() { return assets_; }
    /// A side that runs a whole frame around `draw`: clear, draw, finish. The stage must outlive it.
    Side side(const std::function<void(Canvas&)>& draw);

private:
    IVec2 screen_;
    std::unique_ptr<Backend> backend_;
    Assets assets_;
    Canvas canvas_{assets_};
};

}  // namespace dunlin::bench
