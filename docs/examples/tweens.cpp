// Six easing curves, sent there and back by a script.
#include <dunlin/dunlin.hpp>

using namespace dunlin;
using namespace std::chrono_literals;

struct Curves : Scene {
    struct Lane {
        std::string_view name;
        Ease ease{};
        Smooth<float> x{400};
    };
    std::array<Lane, 6> lanes{{{"linear", Ease::linear},
                               {"in_cubic", Ease::in_cubic},
                               {"in_out_sine", Ease::in_out_sine},
                               {"out_back", Ease::out_back},
                               {"out_elastic", Ease::out_elastic},
                               {"out_bounce", Ease::out_bounce}}};

    Curves() { timeline().start(shuttle()); }

    Script shuttle() {
        for (bool outward = true;; outward = !outward) {
            std::vector<Cue> moves;
            moves.reserve(lanes.size());
            for (Lane& lane : lanes)
                moves.push_back(timeline().tween(lane.x, outward ? 1000 : 400, 2s, {.ease = lane.ease}));
            co_await timeline().parallel(moves);
            co_await 500ms;
        }
    }

    void draw(Canvas& canvas) override {
        float y = 110;
        for (const Lane& lane : lanes) {
            canvas.text(lane.name, {.position = {60, y}, .size = 28, .pivot = pivots::left});
            canvas.line({400, y}, {1000, y}, {.color = rgb(0x2a3354), .thickness = 6});
            canvas.circle({canvas.smooth(lane.x), y}, 26, {.fill = mix(rgb(0x4cc9f0), rgb(0xff6b8b), y / 620)});
            y += 100;
        }
    }
};

int main(int argc, char** argv) { return run<Curves>(argc, argv, {.title = "Tweens"}); }
