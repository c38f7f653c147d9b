#include <numbers>

#include "render/rig.hpp"

namespace dunlin::test {
namespace {

constexpr float pi = std::numbers::pi_v<float>;
constexpr Color half = colors::white.faded(0.5F);

std::vector<Vec2> star(Vec2 center, int tips, float outer, float inner, Angle start = {}) {
    std::vector<Vec2> points;
    for (int i = 0; i < 2 * tips; ++i) {
        const Angle angle = start + turns(static_cast<float>(i) / static_cast<float>(2 * tips));
        points.push_back(center + angle.direction() * (i % 2 == 0 ? outer : inner));
    }
    return points;
}

/// Negative inside.
float distance_to(std::span<const Vec2> polygon, Vec2 p) {
    float nearest = infinity;
    bool inside = false;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Vec2 a = polygon[i];
        const Vec2 side = polygon[(i + 1) % polygon.size()] - a;
        nearest = std::min(nearest, distance(p, a + side * std::clamp(dot(p - a, side) / dot(side, side), 0.0F, 1.0F)));
        if ((a.y > p.y) != (a.y + side.y > p.y) && p.x < a.x + (p.y - a.y) / side.y * side.x) inside = !inside;
    }
    return inside ? -nearest : nearest;
}

float distance_to(const Rect& rect, float radius, Vec2 p) {
    const Vec2 offset = p - rect.center();
    const Vec2 out = max(offset, -offset) - rect.size() / 2 + Vec2{radius, radius};
    return length(max(out, {})) + std::min(std::max(out.x, out.y), 0.0F) - radius;
}

/// For a shape drawn in `half`: no pixel is painted twice, none well inside is missed, and none far outside touched.
std::string seams_in(const Image& picture, const std::function<float(Vec2)>& distance_of, float reach = 1) {
    for (int i = 0; i < std::ssize(picture.pixels()); ++i) {
        const IVec2 at{i % picture.size().x, i / picture.size().x};
        const int alpha = picture[at].a;
        const float away = distance_of(to_vec2(at) + Vec2{0.5F, 0.5F});
        if (alpha > half.a + 1 || (away < -1.2F && alpha < half.a - 1) || (away > reach && alpha > 0))
            return format("({}, {}), {:.2f} from the edge, has alpha {}", at.x, at.y, away, alpha);
    }
    return "";
}

class Shapes : public testing::TestWithParam<BackendKind> {
protected:
    Rig rig{{64, 64}, GetParam()};
    Canvas& canvas = rig.canvas;
    Random random{7};
};
INSTANTIATE_TEST_SUITE_P(Render, Shapes, testing::ValuesIn(all_backends),
                         [](const auto& test) { return std::string{name_of(test.param)}; });

TEST_P(Shapes, CirclesHaveTheirAreaAndNoSeams) {
    for (const float radius : {0.4F, 0.6F, 1.0F, 2.5F, 7.0F, 28.3F}) {
        const Vec2 center = random.point_in({31, 31, 2, 2});
        const Image picture = rig.picture([&] { canvas.circle(center, radius, {.fill = half}); });
        EXPECT_EQ(seams_in(picture, [&](Vec2 p) { return distance(p, center) - radius; }), "") << radius;
        EXPECT_NEAR(2 * ink(picture), pi * radius * radius, 0.4F + 0.5F * radius) << radius;
    }
}

TEST_P(Shapes, RoundedOutlinesHaveNoSeamsHoweverThick) {
    for (const float radius : {0.0F, 0.3F, 2.0F, 6.0F, 10.0F}) {
        for (const float thickness : {0.4F, 1.0F, 3.0F, 9.0F, 19.5F, 26.0F}) {
            const Rect rect = Rect::around(random.point_in({31, 31, 2, 2}), {radius == 10 ? 20.0F : 30.0F, 20});
            const Image picture = rig.picture(
                [&] { canvas.rectangle(rect, {.outline = half, .thickness = thickness, .corner_radius = radius}); });
            const auto away = [&](Vec2 p) { return std::abs(distance_to(rect, radius, p)) - thickness / 2; };
            EXPECT_EQ(seams_in(picture, away, radius == 0 ? 1.5F + thickness / 4 : 1.2F), "")
                << "radius " << radius << ", thickness " << thickness;
        }
    }
}

TEST_P(Shapes, PolygonsHaveNoSeamsEitherWayRound) {
    for (int round = 0; round < 30; ++round) {
        const int tips = random.between(3, 9);
        std::vector points = star(random.point_in({30, 30, 4, 4}), tips, 27, random.uniform(11, 27), random.angle());
        if (round % 2 == 0) std::ranges::reverse(points);
        const Image filled = rig.picture([&] { canvas.polygon(points, {.fill = half}); });
        EXPECT_EQ(seams_in(filled, [&](Vec2 p) { return distance_to(points, p); }, 2.1F), "") << round;
        const Image outlined = rig.picture([&] { canvas.polygon(points, {.outline = half, .thickness = 3}); });
        EXPECT_EQ(seams_in(outlined, [&](Vec2 p) { return std::abs(distance_to(points, p)) - 1.5F; }, 7), "") << round;
    }
}

TEST_P(Shapes, CombsAndCurvesHaveNoSeams) {
    const std::vector<Vec2> comb{{4, 4},   {30, 4},  {60, 4},  {60, 60}, {50, 60}, {50, 20}, {40, 20},
                                 {40, 60}, {30, 60}, {30, 20}, {20, 20}, {20, 60}, {4, 60},  {4, 4}};
    std::vector<Vec2> arch;
    for (int i = 0; i <= 81; ++i)
        arch.push_back(Vec2{32, 32} +
                       degrees(static_cast<float>(i <= 40 ? i : 81 - i) * 7).direction() * (i <= 40 ? 28 : 17));
    for (const auto& points : {comb, arch}) {
        const Image picture = rig.picture([&] { canvas.polygon(points, {.fill = half}); });
        const std::span open{points.begin(), points.end() - (points.front() == points.back() ? 1 : 0)};
        EXPECT_EQ(seams_in(picture, [&](Vec2 p) { return distance_to(open, p); }), "") << points.size();
    }
}

TEST_P(Shapes, RaggedPolygonsHaveNoSeams) {
    for (int round = 0; round < 30; ++round) {
        std::vector points = star({}, random.between(4, 20), 1, 1, random.angle());
        for (Vec2& point : points) point = Vec2{32, 32} + point * random.uniform(12, 28);
        const Image picture = rig.picture([&] { canvas.polygon(points, {.fill = half}); });
        EXPECT_EQ(seams_in(picture, [&](Vec2 p) { return distance_to(points, p); }, 2.1F), "") << round;
    }
}

TEST_P(Shapes, AGentleHollowIsNotFilledIn) {
    std::vector<Vec2> points{{1032, 200}, {-968, 200}};
    for (int x = -1000; x <= 1000; x += 4) points.push_back(to_vec2({x + 32, 32}) - to_vec2({0, x * x}) / 20000);
    EXPECT_NEAR(ink(rig.picture([&] { canvas.polygon(points, {.fill = half}); })), 64 * 32 * 0.5, 8);
}

TEST_P(Shapes, SliversAreNeverDarkerThanTheirColour) {
    for (int round = 0; round < 20; ++round) {
        const Vec2 along = random.angle().direction();
        const Vec2 center = random.point_in({30, 30, 4, 4});
        const float width = random.uniform(0.1F, 4);
        const std::array points{center - along * 25, center + along * 25,
                                center + along * 25 + perpendicular(along) * width};
        const Image picture = rig.picture([&] { canvas.polygon(points, {.fill = half}); });
        EXPECT_EQ(seams_in(picture, [&](Vec2 p) { return distance_to(points, p); }, 2.1F), "") << width;
    }
}

TEST_P(Shapes, LinesWeighWhatTheirThicknessSaysAtAnyAngle) {
    for (const float thickness : {0.25F, 1.0F, 1.5F, 6.0F}) {
        for (const float angle : {0.0F, 10.0F, 37.0F, 90.0F, 200.0F}) {
            const Vec2 reach = degrees(angle).direction() * 25;
            const Vec2 center = random.point_in({30, 30, 4, 4});
            const Image picture = rig.picture([&] { canvas.line(center - reach, center + reach, {half, thickness}); });
            EXPECT_NEAR(2 * ink(picture) / (50 * thickness), 1, 0.04) << thickness << " at " << angle;
            EXPECT_EQ(seams_in(picture, [](Vec2) { return 0.0F; }), "");
        }
    }
    EXPECT_EQ(ink(rig.picture([&] { canvas.line({9, 9}, {9, 9}); })), 0);
}

TEST_P(Shapes, RectanglesAreSharpOnWholePixelsAndSoftBetweenThem) {
    Image expected{{64, 64}};
    expected.paste(Image{{20, 10}, half}, {3, 5});
    EXPECT_EQ(largest_difference(rig.picture([&] { canvas.rectangle({3, 5, 20, 10}, {.fill = half}); }), expected), 0);
    EXPECT_EQ(rig.list.records.size(), 1U);
    const Image between = rig.picture([&] { canvas.rectangle({3.25F, 5, 20, 10}, {.fill = colors::white}); });
    EXPECT_NEAR((between[{3, 9}].a), 191, 3);
    EXPECT_NEAR((between[{23, 9}].a), 64, 3);
    EXPECT_NEAR(ink(rig.picture([&] { canvas.rectangle({3, 5.3F, 40, 0.25F}, {.fill = colors::white}); })), 10, 0.5);
}

TEST_P(Shapes, ABakedFigureLooksLikeTheLiveOne) {
    Figure figure;
    figure.circle({-6, 2}, 12, {.fill = colors::red.faded(0.7F), .outline = colors::white, .thickness = 2})
        .rectangle({0, -20, 18.5F, 14}, {.fill = colors::blue, .corner_radius = 4})
        .polygon(star({8, 10}, 5, 12, 5), {.outline = colors::green, .thickness = 1.5F})
        .line({-20, -20}, {10, 22}, {half, 3});
    for (const Placement& placement :
         {Placement{.position = {32, 32}}, Placement{.position = {30, 33}, .rotation = degrees(90), .flip_x = true}}) {
        const Sprite baked = figure.bake(rig.assets);
        const Image live = rig.picture([&] { canvas.draw(figure, placement); });
        EXPECT_GT(ink(live), 500);
        EXPECT_LE(largest_difference(rig.picture([&] { canvas.draw(baked, placement); }), live), 5);
    }
    const Sprite dense = figure.bake(rig.assets, 2);
    const Placement doubled{.position = {32, 32}, .scale = 2};
    EXPECT_LE(largest_difference(rig.picture([&] { canvas.draw(dense, doubled); }),
                                 rig.picture([&] { canvas.draw(figure, doubled); })),
              5);
}

TEST_P(Shapes, AFigureTakesTintAlphaFlashAndBlend) {
    Figure figure;
    figure.circle({}, 20, {.fill = rgb(0xff8000)});
    const auto middle = [&](Placement placement) {
        placement.position = Vec2{32, 32};
        return rig.picture([&] { canvas.draw(figure, placement); })[{32, 32}];
    };
    EXPECT_EQ(middle({.tint = colors::green}), (Pixel{0, 128, 0, 255}));
    EXPECT_EQ(middle({.alpha = 0.5F}), (Pixel{128, 64, 0, 128}));
    EXPECT_EQ(middle({.flash = 1}), (Pixel{255, 255, 255, 255}));
    EXPECT_EQ(middle({.blend = Blend::additive}), (Pixel{255, 128, 0, 0}));
}

TEST_P(Shapes, HugeShapesStillCoverTheScreen) {
    for (const float size : {1e3F, 1e5F, 1e7F}) {
        EXPECT_EQ(rig.picture([&] { canvas.circle({32, 32}, size, {.fill = half}); }), Image({64, 64}, half)) << size;
        EXPECT_EQ(rig.picture([&] { canvas.rectangle({-size, -size, 2 * size, 2 * size}, {.fill = half}); }),
                  Image({64, 64}, half));
    }
    EXPECT_NEAR(ink(rig.picture([&] { canvas.line({-1e5F, 30}, {1e5F, 34}, {.thickness = 2}); })), 128, 4);
}

void draw_showcase(Canvas& canvas) {
    const Color gold = rgb(0xffc040);
    const Color sky = rgb(0x50b0ff).faded(0.6F);
    for (int i = 0; i < 6; ++i) {
        const auto n = static_cast<float>(i);
        canvas.circle({20 + n * n * 5 + n * 12, 36}, 0.7F + n * n,
                      {.fill = sky, .outline = i % 2 == 0 ? colors::clear : gold});
        canvas.rectangle({250 + n * 62, 14, 48, 40},
                         {.outline = sky, .thickness = 0.5F + n * 2.5F, .corner_radius = 4});
        canvas.polygon(star({44 + n * 70, 104}, 3 + i, 32, 5 + n * 3, degrees(n * 11)),
                       {.fill = sky, .outline = i < 3 ? colors::clear : gold.faded(0.7F), .thickness = n - 2});
        canvas.text("Waltz, AVATAR: jived fox 0123",
                    {.position = {10, 146 + n * 10 + n * n * 1.7F}, .size = 8 + n * 3.3F});
    }
    for (int i = 0; i < 24; ++i) {
        const Vec2 way = degrees(static_cast<float>(i) * 15 + 2).direction();
        canvas.line(Vec2{540, 120} + way * 14, Vec2{540, 120} + way * 52, {gold, 0.2F + static_cast<float>(i) / 8});
    }
    canvas.text("Hello, 世界。こんにちは、wrapped and centred text \xff",
                {.position = {500, 190}, .size = 18, .align = Align::center, .wrap_width = 200});
    canvas.text("Big Åg", {.position = {10, 262}, .size = 75, .color = gold});
    const auto turned = canvas.transformed(Transform::place({320, 330}, degrees(-12), {1.3F, 1.3F}));
    canvas.text("Turned HILL text 回転", {.size = 20});
}

TEST(Showcase, LooksTheSameOnEveryBackend) {
    std::vector<Image> pictures;
    for (const BackendKind kind : all_backends) {
        Rig rig{{640, 370}, kind};
        rig.options.background = rgb(0x182030);
        pictures.push_back(rig.picture([&] { draw_showcase(rig.canvas); }));
        keep_picture(format("showcase-{}", name_of(kind)), pictures.back());
        EXPECT_EQ(rig.list.batches.size(), 1U);
        EXPECT_LE(largest_difference(pictures.back(), pictures.front()), 8) << name_of(kind);
    }
}

}  // namespace
}  // namespace dunlin::test
