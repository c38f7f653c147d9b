#include "debug/path_view.hpp"

#include <array>

namespace dunlin {
namespace {

constexpr Color ground = rgb(0x1b2238);
constexpr Color wall = rgb(0x6f7aa3);
constexpr Color mud = rgb(0x6b4a2b);
constexpr Color unit = rgb(0xa879ff);
constexpr Color closed = rgb(0x2a64ad);
constexpr Color open = rgb(0x7fe3ff);
constexpr Color route = rgb(0xffc857);
constexpr Color start = rgb(0x46d99a);
constexpr Color goal = rgb(0xff5d8f);
constexpr Color shadow = rgb(0x0b0e1a);
// Narrower cells would be mostly lines.
constexpr float least_ruled_pixels = 8;

}  // namespace

void PathView::find_bands(std::vector<Band>& bands, int first, int end, float origin, float scale, int cells) {
    bands.clear();
    for (int pixel = first; pixel < end; ++pixel) {
        const int cell = floor_to_int((static_cast<float>(pixel) + 0.5F - origin) / scale);
        if (cell < 0 || cell >= cells) continue;
        if (bands.empty() || bands.back().cell != cell) bands.push_back({cell, pixel, pixel});
        ++bands.back().end;
    }
}

Color PathView::color_of(IVec2 cell) const {
    const Terrain terrain = grid_.terrain(cell);
    if (terrain.is_wall()) return wall;
    if (grid_.occupants(cell) > 0) return unit;
    const CellVisit visit = trial_.search().visit(cell);
    if (visit == CellVisit::open) return open;
    if (visit == CellVisit::closed) return terrain.cost > 1 ? mix(closed, mud, 0.55F) : closed;
    return terrain.cost > 1 ? mud : ground;
}

void PathView::find_patches(const IRect& area, const Transform& cells_to_pixels) {
    const float scale = cells_to_pixels.x_axis.x;
    find_bands(columns_, area.x, area.right(), cells_to_pixels.origin.x, scale, grid_.size().x);
    find_bands(rows_, area.y, area.bottom(), cells_to_pixels.origin.y, scale, grid_.size().y);
    patches_.clear();
    if (columns_.empty() || rows_.empty()) return;
    const IRect whole = IRect::from_edges(columns_[0].first, rows_[0].first, columns_.back().end, rows_.back().end);
    patches_.push_back({whole, ground});
    for (const Band& row : rows_) {
        Color previous = ground;
        for (const Band& column : columns_) {
            const Color color = color_of({column.cell, row.cell});
            if (color != ground && color == previous) {
                patches_.back().pixels.width += column.end - column.first;
            } else if (color != ground) {
                patches_.push_back({IRect::from_edges(column.first, row.first, column.end, row.end), color});
            }
            previous = color;
        }
    }
    if (scale < least_ruled_pixels) return;
    constexpr Color rule = shadow.faded(0.35F);
    for (const Band& row : rows_) patches_.push_back({{whole.x, row.first, whole.width, 1}, rule});
    for (const Band& column : columns_) patches_.push_back({{column.first, whole.y, 1, whole.height}, rule});
}

// On whole pixels a rectangle is one record, and neighbours leave no seam.
void PathView::draw_cells(Canvas& canvas) {
    const Transform cells_to_pixels = canvas.to_pixels() * editor_.camera().world_to_screen(canvas.size());
    if (patched_revision_ != trial_.revision() || patched_view_ != cells_to_pixels) {
        const Rect area = canvas.to_pixels().bounds(editor_.view());
        find_patches(IRect::at(round_to_int(area.top_left()), round_to_int(area.size())), cells_to_pixels);
        patched_revision_ = trial_.revision();
        patched_view_ = cells_to_pixels;
    }
    const auto in_pixels = canvas.transformed(canvas.to_pixels().inverse());
    for (const Patch& patch : patches_) canvas.rectangle(to_rect(patch.pixels), {.fill = patch.color});
}

void PathView::draw_marker(Canvas& canvas, IVec2 cell, int unit_side, Color color) const {
    if (unit_side > 1) {
        const Rect footprint = to_rect(Footprint{unit_side, unit_side}.at(cell));
        canvas.rectangle(editor_.camera().world_to_screen(canvas.size()).bounds(footprint),
                         {.fill = color.faded(0.3F), .outline = color});
    }
    const float radius = std::clamp(editor_.camera().zoom * 0.42F, 9.0F, 24.0F);
    canvas.circle(editor_.to_screen(cell), radius, {.fill = color, .outline = shadow, .thickness = 2.5F});
}

void PathView::draw(Canvas& canvas, const PathQuery& query) {
    canvas.rectangle(Rect::at({}, canvas.size()), {.fill = shadow});
    const auto inside = canvas.clip(editor_.view());
    draw_cells(canvas);
    const std::vector<IVec2>& waypoints = trial_.result().path.waypoints;
    const float thickness = std::clamp(editor_.camera().zoom / 4, 2.0F, 6.0F);
    for (std::size_t i = 1; i < waypoints.size() && !trial_.unfinished(); ++i) {
        const Vec2 from = editor_.to_screen(waypoints[i - 1]);
        const Vec2 to = editor_.to_screen(waypoints[i]);
        if (!Rect::between(from, to).grown(thickness).overlaps(editor_.view())) continue;
        canvas.line(from, to, {.color = route, .thickness = thickness});
        if (thickness > 2) canvas.circle(to, thickness / 2, {.fill = route});
    }
    draw_marker(canvas, query.start, query.unit_side, start);
    draw_marker(canvas, query.goal, query.unit_side, goal);
}

void PathView::draw_legend(Canvas& canvas, Vec2 middle_left, const Theme& theme) {
    constexpr std::array<std::pair<std::string_view, Color>, 6> entries{
        {{"start", start}, {"goal", goal}, {"open", open}, {"closed", closed}, {"wall", wall}, {"costly", mud}}};
    TextStyle style{
        .font = theme.font, .size = theme.text_size * 0.9F, .color = theme.quiet_text, .pivot = pivots::left};
    for (const auto& [name, color] : entries) {
        canvas.rectangle(Rect::around(middle_left + Vec2{6, 1}, {12, 12}), {.fill = color, .corner_radius = 3});
        style.position = middle_left + Vec2{18, 0};
        canvas.text(name, style);
        middle_left.x += canvas.measure(name, style).x + 34;
    }
}

}  // namespace dunlin
