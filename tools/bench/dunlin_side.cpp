#include "dunlin/asset/assets.hpp"
#include "dunlin/render/canvas.hpp"
#include "sprite_sides.hpp"

namespace dunlin::bench {
namespace {

struct Game {
    Workload workload;
    std::unique_ptr<Backend> backend;
    Assets assets{};
    Canvas canvas{assets};
    Swarm swarm{workload};
    std::array<Sprite, Workload::frames> sprites{};

    Game(const Workload& work, BackendKind kind)
        : workload{work}, backend{open_backend(kind, {.size = work.screen, .headless = true})} {
        const Vec2 pivot = work.look == Look::spin ? pivots::center : pivots::top_left;
        for (int i = 0; i < Workload::frames; ++i) sprites[i] = assets.bake(work.frame(i), {.pivot = pivot});
    }

    void draw() {
        canvas.begin({.viewport = Viewport::fit(workload.screen, workload.screen), .background = Workload::background});
        if (workload.look == Look::spin) {
            const Vec2 half = to_vec2({workload.side(), workload.side()}) / 2;
            swarm.advance([this, half](const Swarm::Member& member, int frame) {
                canvas.draw(sprites[frame],
                            {.position = member.corner + half, .rotation = member.angle, .tint = member.tint});
            });
        } else {
            swarm.advance([this](const Swarm::Member& member, int frame) {
                canvas.draw(sprites[frame], {.position = member.corner});
            });
        }
        const DrawList list = canvas.finish();
        backend->upload(assets.pages().take_uploads());
        backend->draw(list);
    }
};

}  // namespace

Side dunlin_side(const Workload& workload, BackendKind backend, const BackendOptions& options,
                 const std::string& screenshot) {
    const auto game = std::make_shared<Game>(workload, backend);
    game->backend->set_options(options);
    if (!screenshot.empty()) {
        game->draw();
        save_png(screenshot, game->backend->read());
    }
    return {std::string{name_of(game->backend->kind())}, [game] {
                game->draw();
                game->backend->present();
            }};
}

}  // namespace dunlin::bench
