#include "bullets/scenery.hpp"

#include "bullets/stages.hpp"
#include "common/motion.hpp"

namespace demo::bullets {
namespace {

/// Rows of things that scroll together. Nearer layers are faster.
struct Layer {
    std::uint64_t seed{};
    float speed{};
    float spacing{};
    float reach{};  ///< How far a thing may stick out from its row.
};

float any_x(Random& random) { return random.uniform(airspace.x, airspace.right()); }

// On alternate sides, so that the middle stays calm.
float shore_x(Random& random, int row, float most_inset) {
    const float inset = random.uniform(-40, most_inset);
    return row % 2 == 0 ? airspace.x + inset : airspace.right() - inset;
}

}  // namespace

class Scenery::Painter {
public:
    Painter(const Scenery& sprites, Canvas& canvas, const Weather& weather)
        : sprites_{sprites}, canvas_{canvas}, weather_{weather} {}

    void marsh() {
        ground(0x151a38, 0x33264e);
        moon_on_water(0xd89a9a);
        ripples(0x8a7ab0, 0.16F);
        rows({2, 0.7F, 130, 70}, [this](Random& random, float y, int) {
            const Vec2 patch{any_x(random), y};
            for (int pad = random.between(2, 5); pad > 0; --pad) {
                const Vec2 place = patch + random.point_in({-46, -34, 92, 68});
                put(sprites_.lily_, place, random.uniform(0.55F, 1.1F), 0x24405a, 0.9F, random.angle());
            }
        });
        rows({3, 0.7F, 150, 250}, [this](Random& random, float y, int row) {
            const Vec2 place{shore_x(random, row, 70), y};
            island(random, place, {0x30305a, 0x141d34, 0x1b2f42});
            for (int tuft = 0; tuft < 13; ++tuft) {
                const Vec2 root = place + random.point_in({-115, -80, 230, 160});
                const float size = random.uniform(0.6F, 1.15F);
                const Angle lean = degrees(random.uniform(-25, 25)) + degrees(6) * wave(170, root.x / 200);
                put(sprites_.reeds_, root + Vec2{-3, 4}, size, 0x0c1024, 0.6F, lean);
                put(sprites_.reeds_, root, size, tuft % 3 == 0 ? 0x3c5560 : 0x2a4856, 1, lean);
            }
        });
        rows({4, 1.1F, 46, 50}, [this](Random& random, float y, int row) {
            const float phase = random.fraction();
            const Vec2 firefly{shore_x(random, row, 190) + 18 * wave(260, phase), y};
            put(sprites_.glow_, firefly, 0.24F, 0xd8e890, 0.3F + 0.3F * wave(110, phase));
        });
        clouds(0x8a7cb8, 0.1F, 2);
    }

    void sea() {
        ground(0x0c1730, 0x132c4a);
        moon_on_water(0x5a9ac0);
        rows({5, 0.6F, 210, 130}, [this](Random& random, float y, int) {
            const Vec2 bloom{any_x(random), y};
            put(sprites_.glow_, bloom, {5.5F, 3.6F}, 0x1fa89c, 0.13F + 0.05F * wave(300, random.fraction()));
        });
        rows({6, 1.1F, 30, 90}, [this](Random& random, float y, int row) {
            const float phase = random.fraction();
            const float size = random.uniform(0.6F, 1.15F);
            const float lane = (static_cast<float>(row * 2 % 5) + random.fraction()) / 5;
            const Vec2 crest{airspace.x + lane * airspace.width + 22 * wave(320, phase), y};
            put(sprites_.wave_, crest, {row % 2 == 0 ? size : -size, size * (0.8F + 0.15F * wave(200, phase))},
                0x3f74a4, 0.36F + 0.14F * wave(200, phase));
        });
        clouds(0x070b1c, 0.55F, 2.6F);
        lightning();
        rows({7, 13, 14, 40}, [this](Random& random, float y, int) {
            const Vec2 drop{any_x(random) + 90 - y / 4, y};
            put(sprites_.glow_, drop, {0.045F, 0.9F}, 0x9cc0e8, 0.3F, degrees(14));
        });
    }

    void tundra() {
        ground(0x111834, 0x14284a);
        ripples(0x6a9ac8, 0.13F);
        rows({8, 0.6F, 120, 260}, [this](Random& random, float y, int row) {
            const Vec2 place{shore_x(random, row, 130), y};
            island(random, place, {0x1c3358, 0x232f58, 0x2d3b68});
            for (int tree = random.between(3, 8); tree > 0; --tree) {
                const Vec2 root = place + random.point_in({-95, -62, 190, 124});
                const float size = random.uniform(0.5F, 1.0F);
                put(sprites_.glow_, root + Vec2{-12, 12} * size, size * 1.3F, 0x0c1024, 0.9F);
                put(sprites_.spruce_, root, size, 0x3a587c, 1, random.angle());
            }
        });
        aurora(0x8a62e0, 470, 0.4F, 0.24F);
        aurora(0x36d0a0, 250, 0, 0.32F);
        rows({9, 2.4F, 11, 10}, [this](Random& random, float y, int) {
            const float x = any_x(random);
            const float drift = 16 * wave(180, random.fraction());
            put(sprites_.glow_, {x + drift, y}, random.uniform(0.06F, 0.12F), 0xc0cce8, 0.45F);
        });
    }

private:
    Color tone(std::uint32_t color) const { return mix(rgb(color), palette::night, weather_.darkness); }
    float wave(float period_ticks, float phase) const { return demo::wave(weather_.ticks, period_ticks, phase); }

    void put(Sprite sprite, Vec2 place, Scale scale, std::uint32_t color, float alpha, Angle turn = {}) {
        canvas_.draw(sprite,
                     {.position = place, .rotation = turn, .scale = scale, .tint = tone(color), .alpha = alpha});
    }

    // From the top of the screen down, so that lower things overlap higher ones.
    template <typename Paint>
    void rows(const Layer& layer, Paint paint) {
        const float scroll = weather_.ticks * layer.speed + airspace.height + layer.reach;
        const int last = ceil_to_int((scroll - airspace.height - layer.reach) / layer.spacing);
        for (int row = floor_to_int((scroll + layer.reach) / layer.spacing); row >= last; --row) {
            Random random{layer.seed << 32U | static_cast<std::uint32_t>(row)};
            paint(random, scroll - static_cast<float>(row) * layer.spacing, row);
        }
    }

    void ground(std::uint32_t near, std::uint32_t far) {
        const Rect area = airspace.grown(16);  // For the shake.
        canvas_.rectangle(area, {.fill = tone(near)});
        canvas_.draw_part(sprites_.fade_, {8, 4, 48, 56}, area, tone(far));
    }

    void moon_on_water(std::uint32_t color) { put(sprites_.glow_, {800, 130}, {6, 7}, color, 0.16F); }

    void ripples(std::uint32_t color, float alpha) {
        rows({1, 0.55F, 20, 10}, [&](Random& random, float y, int) {
            const float x = any_x(random);
            const float swell = wave(240, random.fraction());
            put(sprites_.glow_, {x, y}, {1.5F + 0.5F * swell, 0.06F}, color, alpha * (1.6F + swell));
        });
    }

    // Three sheets of paper: the shallows, the shore and the high ground.
    void island(Random& random, Vec2 place, const std::array<std::uint32_t, 3>& colors) {
        const Angle turn = degrees(random.uniform(-50, 50));
        const float size = random.uniform(0.85F, 1.2F);
        put(sprites_.bank_, place + Vec2{-4, 6}, size * 1.13F, colors[0], 0.5F, turn);
        put(sprites_.bank_, place, size, colors[1], 1, turn);
        put(sprites_.bank_, place + Vec2{5, -6}, size * 0.76F, colors[2], 1, turn + degrees(14));
    }

    void clouds(std::uint32_t color, float alpha, float speed) {
        rows({10, speed, 330, 170}, [&](Random& random, float y, int row) {
            const float x = shore_x(random, row, 260);
            put(sprites_.cloud_, {x, y}, random.uniform(2.6F, 3.6F), color, alpha);
        });
    }

    // It lights one cloud from inside, and never the whole sky.
    void lightning() {
        constexpr float period_ticks = 380;
        const float age = std::fmod(weather_.ticks, period_ticks);
        if (!weather_.lightning || age > 40) return;
        Random random{static_cast<std::uint64_t>(weather_.ticks / period_ticks)};
        const Vec2 place = random.point_in({airspace.x, 60, airspace.width, 380});
        put(sprites_.cloud_, place, 4.2F, 0x9ab4f0, 0.3F * (1 - age / 40) * (age > 5 && age < 9 ? 0.4F : 1));
    }

    void aurora(std::uint32_t color, float hem_y, float phase, float alpha) {
        constexpr int rays = 188;
        constexpr float ray_width = 4;
        for (int ray = 0; ray < rays; ++ray) {
            const float along = static_cast<float>(ray) / rays;
            const float hem =
                hem_y + 120 * (0.5F - along) + 50 * wave(900, phase + along * 1.1F) + 14 * wave(-420, along * 2.7F);
            const float height = 190 + 36 * wave(330, along * 5) + 14 * wave(-210, along * 17);
            const float light = 0.62F + 0.24F * wave(-500, phase + along * 1.7F) + 0.14F * wave(190, along * 23);
            const Rect strip{airspace.x - 16 + static_cast<float>(ray) * ray_width, hem - height, ray_width, height};
            canvas_.draw_part(sprites_.ribbon_, {8, 0, 16, 64}, strip, tone(color).faded(alpha * light));
        }
    }

    const Scenery& sprites_;
    Canvas& canvas_;
    const Weather& weather_;
};

Scenery::Scenery(const Art& art)
    : fade_{art.atlas["bullets/fade"]},
      glow_{art.atlas["glow"]},
      bank_{art.atlas["bullets/bank"]},
      cloud_{art.atlas["bullets/cloud"]},
      reeds_{art.atlas["bullets/reeds"]},
      lily_{art.atlas["bullets/lily"]},
      wave_{art.atlas["bullets/wave"]},
      spruce_{art.atlas["bullets/spruce"]},
      ribbon_{art.atlas["bullets/ribbon"]} {}

void Scenery::draw(Canvas& canvas, const Weather& weather) const {
    constexpr std::array<void (Painter::*)(), stage_count> places{&Painter::marsh, &Painter::sea, &Painter::tundra};
    Painter painter{*this, canvas, weather};
    (painter.*places[static_cast<std::size_t>(weather.stage)])();
}

}  // namespace demo::bullets
