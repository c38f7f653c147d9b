#include "debug/overlay/grid_page.hpp"

#include "debug/overlay/look.hpp"
#include "dunlin/core/format.hpp"
#include "dunlin/input/input.hpp"

namespace dunlin {
namespace {

constexpr Rect map{look::page.x, look::page.y + 34, look::page.width, look::page.height - 60};
constexpr std::array<std::string_view, 5> span_names{"all", "1024 cells", "384 cells", "128 cells", "48 cells"};
constexpr std::array<float, 5> zoom_widths{0, 1024, 384, 128, 48};

// A tag keeps one hue, without a table of what the game means by it.
Color tagged_color(const NavGrid& grid, IVec2 cell) {
    constexpr std::array hues{rgb(0x1f6f8b), rgb(0x8b7d3a), rgb(0x2f7d55), rgb(0x8b3a62)};
    const Color plain = cell_colors::of(grid, cell);
    const int tag = grid.terrain(cell).tag;
    return tag == 0 || plain == cell_colors::unit ? plain : mix(plain, hues[tag % hues.size()], 0.45F);
}

}  // namespace

void GridPage::declare(Ui& ui, const Input& input) {
    if (ui.choice("Across", cells_across_, span_names)) pan_ = {};
    pointer_ = input.pointer();
    for (const Gesture& gesture : input.gestures()) {
        if (gesture.kind == Gesture::Kind::drag && map.contains(gesture.position)) pan_ += gesture.delta;
    }
}

void GridPage::draw(Canvas& canvas, const Obstructions& obstructions, Duration now) {
    canvas.rectangle(map, {.fill = cell_colors::shadow});
    if (obstructions.grid == nullptr) {
        look::text(canvas, "This scene shows no grid.\nOverride Scene::obstructions() to see one here.", map.center(),
                   look::theme.quiet_text, Align::center);
        return;
    }
    const NavGrid& grid = *obstructions.grid;
    const Vec2 size = to_vec2(grid.size());
    const float fit = std::min(map.width / size.x, map.height / size.y);
    const float zoom = cells_across_ == 0 ? fit : std::max(fit, map.width / zoom_widths[cells_across_]);
    const Vec2 middle = zoom > fit ? obstructions.focus.value_or(size / 2) : size / 2;
    const Transform to_page =
        Transform::place(map.center() + pan_ - to_vec2(round_to_int(middle)) * zoom, {}, {zoom, zoom});
    if (const Transform view = canvas.to_pixels() * to_page; now >= next_patching_ || view != patched_view_) {
        patches_.find(
            canvas.to_pixels().bounds(map), view, grid.size(), [&grid](IVec2 cell) { return tagged_color(grid, cell); },
            std::max(2, round_to_int(2 * canvas.to_pixels().scale())));
        patched_view_ = view;
        next_patching_ = now + std::chrono::milliseconds{100};
    }
    patches_.draw(canvas);
    if (obstructions.focus && map.contains(to_page.point(*obstructions.focus)))
        canvas.circle(to_page.point(*obstructions.focus), 7, {.outline = look::flip, .thickness = 2});

    const Vec2 line{map.x, map.bottom() + 6};
    if (const IVec2 cell = floor_to_int(to_page.inverse().point(pointer_));
        map.contains(pointer_) && grid.contains(cell)) {
        const Terrain terrain = grid.terrain(cell);
        look::text(canvas,
                   ShortText{"({}, {})   cost {}   tag {}   units {}", cell.x, cell.y, terrain.cost, terrain.tag,
                             grid.occupants(cell)},
                   line, look::theme.text);
    } else {
        look::text(canvas, "Walls are pale, units violet, costly brown, tags tinted. Drag to pan.", line);
    }
}

}  // namespace dunlin
