#include "common/pictures.hpp"

#include "bullets/menagerie.hpp"
#include "common/gem.hpp"
#include "common/motion.hpp"

namespace demo {
namespace {

constexpr std::array gem_colors{palette::rose, palette::sky, palette::amber, palette::mint};
constexpr int gem_side = 80;

// Nothing is clipped, since a clip would start a batch, so each picture keeps within its frame.
struct Easel {
    Canvas& canvas;
    const Art& art;
    float seconds;
    float opacity;

    float wave(float period, float phase = 0) const { return demo::wave(seconds, period, phase); }
    void put(Sprite sprite, Placement placement) const {
        placement.alpha *= opacity;
        canvas.draw(sprite, placement);
    }
    void put(std::string_view name, const Placement& placement) const { put(art.atlas[name], placement); }
    void glow(Vec2 center, Vec2 size, Color color) const { art.glow(canvas, center, size, color.faded(opacity)); }
    void ground(Color color) const {
        canvas.nine_patch(art.atlas["shell/picture"], Rect::at({}, Pictures::size), Insets::all(12),
                          color.faded(opacity));
    }
};

void paint_blocks(const Easel& easel, std::span<const Sprite> gems) {
    // Capitals are the group that is lit.
    constexpr std::array<std::string_view, 4> rows{"b    d", "aCC ab", "dbCCda", "abbCdd"};
    constexpr float cell = 34;
    easel.ground(rgb(0x2b6488));
    easel.glow({120, 88}, {190, 120}, palette::amber.faded(0.4F + 0.12F * easel.wave(2)));
    for (int row = 0; row < std::ssize(rows); ++row) {
        for (int column = 0; column < std::ssize(rows[row]); ++column) {
            const char mark = rows[row][column];
            if (mark == ' ') continue;
            const bool lit = mark < 'a';
            const float beat = lit ? 0.5F + 0.5F * easel.wave(1.4F, static_cast<float>(column) * -0.1F) : 0;
            easel.put(gems[mark - (lit ? 'A' : 'a')],
                      {.position = Vec2{35, 25 - 3 * beat} + to_vec2({column, row}) * cell,
                       .scale = (cell + (lit ? 2 + 3 * beat : -1)) / gem_side,
                       .flash = 0.22F * beat});
        }
    }
    float phase = 0;
    for (const Vec2 at : {Vec2{84, 30}, Vec2{138, 44}, Vec2{116, 20}}) {
        phase += 0.37F;
        easel.put("shell/spark",
                  {.position = at, .scale = 0.55F + 0.3F * easel.wave(1.7F, phase), .tint = palette::paper});
    }
}

void paint_bullets(const Easel& easel, const bullets::Menagerie& fliers) {
    constexpr Vec2 source{120, 40};
    constexpr int arms = 14;
    constexpr int rings = 7;
    const Rect room = Rect::at({}, Pictures::size).grown(-6);
    easel.ground(rgb(0x463a86));
    easel.glow(source, {150, 80}, palette::violet.faded(0.55F));
    for (int ring = 0; ring < rings; ++ring) {
        const float travelled = easel.seconds / 9 + static_cast<float>(ring) / rings;
        const float out = travelled - std::floor(travelled);
        for (int arm = 0; arm < arms; ++arm) {
            const Vec2 at = source + turns(static_cast<float>(arm) / arms + out * 0.2F).direction() * (20 + 118 * out);
            const float inside = std::min({at.x - room.x, room.right() - at.x, at.y - room.y, room.bottom() - at.y});
            const float alpha = std::min({inside / 8, out * 10, (1 - out) * 10, 1.0F});
            if (alpha <= 0) continue;
            easel.put(
                "disc",
                {.position = at, .scale = 0.26F, .tint = arm % 2 == 0 ? palette::rose : palette::sky, .alpha = alpha});
            easel.put("disc", {.position = at, .scale = 0.13F, .tint = palette::paper, .alpha = alpha});
        }
    }
    const Vec2 bird{120 + 34 * easel.wave(6), 122};
    easel.glow(bird, {70, 54}, palette::amber.faded(0.5F));
    const float ticks = easel.seconds * 60;
    fliers.draw_boss(
        easel.canvas, 0,
        {.position = source + Vec2{0, 2 * easel.wave(3)}, .scale = 0.34F, .ticks = ticks, .alpha = easel.opacity});
    fliers.draw_dunlin(easel.canvas, {.position = bird, .scale = 0.7F, .ticks = ticks, .alpha = easel.opacity},
                       easel.wave(6, 0.25F));
}

void paint_field(const Easel& easel) {
    easel.ground(rgb(0x27607e));
    const auto land = [&](Rect area, Color color) {
        const auto flattened =
            easel.canvas.transformed(Transform::place(area.center(), {}, {1, area.height / area.width}));
        easel.canvas.circle({}, area.width / 2, {.fill = color.faded(easel.opacity)});
    };
    land(Rect{9, 67, 222, 76}.grown(1.5F * easel.wave(3)), palette::sky.faded(0.22F));
    land({17, 69, 206, 68}, rgb(0xc9ac7e));
    land({25, 66, 190, 60}, rgb(0x2f7d68));
    land({60, 68, 140, 44}, rgb(0x3f9470));
    const auto stand = [&](std::string_view name, Vec2 foot, float scale) {
        easel.put(name, {.position = foot, .scale = scale, .pivot = pivots::bottom});
    };
    stand("pine", {88, 80}, 0.42F);
    stand("oak", {52, 98}, 0.5F);
    stand("pine", {200, 98}, 0.32F);
    stand("beacon", {160, 96}, 0.5F);
    easel.glow({160, 44}, {120, 88}, palette::amber.faded(0.6F + 0.08F * easel.wave(0.7F)));
    stand("field/fire", {160, 48}, 0.5F + 0.04F * easel.wave(0.45F));
    stand("ranger1", {110, 118 - std::abs(2 * easel.wave(1.2F))}, 0.72F);
    stand("slime", {180, 122 - std::max(5 * easel.wave(1.1F), 0.0F)}, 0.55F);
}

}  // namespace

Pictures::Pictures(Assets& assets, const Art& art)
    : assets_{assets}, art_{art}, fliers_{std::make_unique<bullets::Menagerie>(art)} {
    for (std::size_t gem = 0; gem < gems_.size(); ++gem)
        gems_[gem] = assets.bake(paint_gem(gem_side, gem_colors[gem], gem));
}

Pictures::~Pictures() {
    for (const Sprite gem : gems_) assets_.free(gem);
}

void Pictures::draw(Canvas& canvas, GameKind game, const Rect& area, float seconds, float opacity) const {
    const auto framed = canvas.transformed(Transform::place(area.top_left(), {}, area.size() / size));
    const Easel easel{canvas, art_, seconds, opacity};
    switch (game) {
        case GameKind::blocks: return paint_blocks(easel, gems_);
        case GameKind::bullets: return paint_bullets(easel, *fliers_);
        case GameKind::field: return paint_field(easel);
    }
}

}  // namespace demo
