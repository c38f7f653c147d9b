#include <SDL2_gfxPrimitives.h>

#include "cases.hpp"
#include "dunlin/core/format.hpp"
#include "dunlin/core/random.hpp"
#include "sdl_screen.hpp"
#include "stage.hpp"

// SDL2_gfx fills with hard edges, so a smooth shape is its fill and then its antialiased outline.
namespace dunlin::bench {
namespace {

constexpr int corners = 6;

struct Shape {
    IVec2 center{};
    int radius{};
    Color color{};
    std::array<Vec2, corners> points{};
    std::array<Sint16, corners> xs{};
    std::array<Sint16, corners> ys{};
};

std::vector<Shape> scatter(int count, int radius) {
    Random random{1};
    std::vector<Shape> shapes(count);
    for (Shape& shape : shapes) {
        shape.center = {random.between(radius, usual_screen.x - radius),
                        random.between(radius, usual_screen.y - radius)};
        shape.radius = radius;
        shape.color = rgb(0x404040U | static_cast<std::uint32_t>(random.below(1 << 24)));
        Angle angle = random.angle();
        for (int i = 0; i < corners; ++i, angle += turns(1.0F / corners)) {
            const IVec2 point = shape.center + round_to_int(angle.direction() * static_cast<float>(radius));
            shape.points[i] = to_vec2(point);
            shape.xs[i] = static_cast<Sint16>(point.x);
            shape.ys[i] = static_cast<Sint16>(point.y);
        }
    }
    return shapes;
}

Uint32 word_of(Color color) { return std::bit_cast<Uint32>(color); }
Sint16 narrow(int value) { return static_cast<Sint16>(value); }

struct ShapeKind {
    const char* name;
    void (*ours)(Canvas&, const Shape&);
    void (*theirs)(SDL_Renderer*, const Shape&);
};

constexpr std::array shape_kinds{
    ShapeKind{"circles",
              [](Canvas& canvas, const Shape& shape) {
                  canvas.circle(to_vec2(shape.center), static_cast<float>(shape.radius), {.fill = shape.color});
              },
              [](SDL_Renderer* renderer, const Shape& shape) {
                  const auto [x, y] = shape.center;
                  filledCircleColor(renderer, narrow(x), narrow(y), narrow(shape.radius), word_of(shape.color));
                  aacircleColor(renderer, narrow(x), narrow(y), narrow(shape.radius), word_of(shape.color));
              }},
    ShapeKind{"rectangles",
              [](Canvas& canvas, const Shape& shape) {
                  canvas.rectangle(Rect::around(to_vec2(shape.center), to_vec2({shape.radius, shape.radius}) * 2),
                                   {.fill = shape.color});
              },
              [](SDL_Renderer* renderer, const Shape& shape) {
                  const auto [x, y] = shape.center;
                  boxColor(renderer, narrow(x - shape.radius), narrow(y - shape.radius), narrow(x + shape.radius - 1),
                           narrow(y + shape.radius - 1), word_of(shape.color));
              }},
    ShapeKind{"lines",
              [](Canvas& canvas, const Shape& shape) { canvas.line(shape.points[0], shape.points[3], {shape.color}); },
              [](SDL_Renderer* renderer, const Shape& shape) {
                  aalineColor(renderer, shape.xs[0], shape.ys[0], shape.xs[3], shape.ys[3], word_of(shape.color));
              }},
    ShapeKind{"hexagons",
              [](Canvas& canvas, const Shape& shape) { canvas.polygon(shape.points, {.fill = shape.color}); },
              [](SDL_Renderer* renderer, const Shape& shape) {
                  filledPolygonColor(renderer, shape.xs.data(), shape.ys.data(), corners, word_of(shape.color));
                  aapolygonColor(renderer, shape.xs.data(), shape.ys.data(), corners, word_of(shape.color));
              }},
};

void add_case(const Table& table, const ShapeKind& kind, int count, int radius) {
    const std::string work = format("cpu: shapes, {} {}, {} px", count, kind.name, 2 * radius);
    if (!table.wants(work)) return;
    const std::vector<Shape> shapes = scatter(count, radius);
    Stage stage{usual_screen};
    const SdlScreen peer{usual_screen, true};
    const auto ours = [&](Canvas& canvas) {
        for (const Shape& shape : shapes) kind.ours(canvas, shape);
    };
    const auto theirs = [&] {
        for (const Shape& shape : shapes) kind.theirs(peer.renderer(), shape);
    };
    table.compare(work, std::array{stage.side(ours), peer.side("SDL2_gfx", theirs)});
}

}  // namespace

void add_shape_cases(const Table& table) {
    for (const ShapeKind& kind : shape_kinds) {
        add_case(table.detail(&kind != shape_kinds.data()), kind, 2000, 12);
        add_case(table.detail(), kind, 100, 120);
    }
}

}  // namespace dunlin::bench
