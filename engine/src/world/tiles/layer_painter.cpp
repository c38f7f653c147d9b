#include "world/tiles/layer_painter.hpp"

#include "dunlin/render/canvas.hpp"

namespace dunlin::tiles {
namespace {

/// A layer's look, multiplied through its groups.
struct Look {
    bool visible{true};
    float opacity{1};
    Color tint{colors::white};
    Vec2 parallax{1, 1};
    Blend blend{};

    Look(const MapFile& map, const MapLayer& layer) : blend{layer.additive ? Blend::additive : Blend::normal} {
        for (int index = layer.index; index >= 0; index = map.layers[index].parent) {
            const MapLayer& each = map.layers[index];
            visible = visible && each.visible;
            opacity *= each.opacity;
            tint = tint * each.tint;
            parallax = parallax * each.parallax;
        }
    }
};

/// Draws pictures so that those that touch leave no seam.
///
/// A pixel belongs to the picture that holds its centre, so rounding can open a seam only where an edge runs through
/// centres. Such an edge is moved just clear of them, alike for both neighbours. Under a turned camera every edge
/// passes some centres, and pictures overlap by a sliver instead.
class Brush {
public:
    Brush(Canvas& canvas, const Look& look)
        : canvas_{canvas},
          to_pixels_{canvas.to_pixels()},
          from_pixels_{to_pixels_.inverse()},
          blend_{look.blend},
          tint_{look.tint.faded(look.opacity)} {
        const Vec2 across = to_pixels_.x_axis;
        const Vec2 down = to_pixels_.y_axis;
        upright_ = (across.y == 0 && down.x == 0) || (across.x == 0 && down.y == 0);
        if (tint_.a == 255 && blend_ == Blend::normal) overlap_ = Vec2{1 / length(across), 1 / length(down)} / 256;
    }

    void draw(Sprite sprite, Vec2 picture_size, Pose pose, float opacity = 1) const {
        const bool sideways = pose.rotation == turns(0.25F);
        if (sideways || pose.rotation == Angle{}) {
            const auto turned = [sideways](Vec2 v) { return sideways ? Vec2{v.y, v.x} : v; };
            const Vec2 half = turned(max(pose.size, -pose.size)) / 2;
            const Vec2 low = upright_ ? clear_of_centres(pose.center - half) : pose.center - half - overlap_;
            const Vec2 high = upright_ ? clear_of_centres(pose.center + half) : pose.center + half + overlap_;
            const Vec2 size = turned(high - low);
            pose.center = (low + high) / 2;
            pose.size = {std::copysign(size.x, pose.size.x), std::copysign(size.y, pose.size.y)};
        }
        canvas_.draw(sprite, {.position = pose.center,
                              .rotation = pose.rotation,
                              .scale = pose.size / picture_size,
                              .tint = tint_,
                              .alpha = opacity,
                              .blend = blend_});
    }

    /// Under a camera that is not turned, the cells of a row share their top and bottom, and the rest is along x alone.
    class Row {
    public:
        Row(const Brush& brush, const Rect& cell)
            : canvas_{brush.canvas_},
              scale_{brush.to_pixels_.x_axis.x},
              offset_{brush.to_pixels_.origin.x},
              per_pixel_{brush.from_pixels_.x_axis.x},
              width_{cell.width},
              top_{brush.clear_of_centres(cell.top_left()).y},
              bottom_{brush.clear_of_centres(cell.bottom_right()).y},
              tint_{brush.tint_},
              blend_{brush.blend_} {}

        /// Fills the cell that starts at `x`.
        DUNLIN_ALWAYS_INLINE void draw(const TileArt& art, Tile tile, float x) const {
            const Vec2 low{clear_of_centres(x), top_};
            const Vec2 high{clear_of_centres(x + width_), bottom_};
            const Vec2 mirror{tile.has(Tile::flip_x) ? -1.0F : 1.0F, tile.has(Tile::flip_y) ? -1.0F : 1.0F};
            canvas_.draw(art.sprite, {.position = (low + high) / 2,
                                      .scale = (high - low) * mirror / art.size,
                                      .tint = tint_,
                                      .blend = blend_});
        }

    private:
        float clear_of_centres(float x) const { return x + per_pixel_ * step_past_centre(scale_ * x + offset_); }

        Canvas& canvas_;
        float scale_;
        float offset_;
        float per_pixel_;
        float width_;
        float top_;
        float bottom_;
        Color tint_;
        Blend blend_;
    };

    bool is_level() const { return to_pixels_.x_axis.y == 0 && to_pixels_.y_axis.x == 0; }

private:
    static float step_past_centre(float pixel) {
        constexpr float clearance = 1.0F / 64;
        // A sum this large has no bits for a fraction.
        constexpr float whole = 0x1.8p23F;
        const float past = (pixel - 0.5F) - ((pixel - 0.5F + whole) - whole);
        return std::abs(past) < clearance ? clearance - past : 0;
    }
    Vec2 clear_of_centres(Vec2 corner) const {
        const Vec2 pixel = to_pixels_.point(corner);
        return corner + from_pixels_.vector({step_past_centre(pixel.x), step_past_centre(pixel.y)});
    }

    Canvas& canvas_;
    Transform to_pixels_;
    Transform from_pixels_;
    Vec2 overlap_;
    Blend blend_;
    Color tint_;
    bool upright_{};
};

void paint_tiles(Canvas& canvas, const MapGeometry& geometry, const MapArt& art, const TileGrid& grid,
                 const Look& look) {
    // Counting from a cell in view keeps the numbers small and exact. An even one keeps the stagger as it is.
    const IVec2 middle = geometry.cell_at(canvas.visible().center());
    const IVec2 anchor{middle.x & ~1, middle.y & ~1};
    const Rect area = art.widened(canvas.visible());
    const auto nearby = canvas.transformed({.origin = geometry.center_of(anchor) - geometry.center_of({})});
    const Brush brush{canvas, look};
    geometry.runs_in(area, grid.bounds(), [&](CellRun run) {
        const Rect first = geometry.box_of(run.first - anchor);
        const Vec2 pitch = (geometry.box_of(run.first - anchor + run.step).top_left() - first.top_left()) /
                           static_cast<float>(run.step.x);
        const bool in_a_row = brush.is_level() && pitch.y == 0;
        const Brush::Row row{brush, first};
        grid.walk(run, [&](IVec2 cell, Tile tile) {
            const TileArt* own = art.find(tile);
            if (own == nullptr) return;
            const TileArt& shown = art.shown(*own);
            const Vec2 along = pitch * static_cast<float>(cell.x - run.first.x);
            if (in_a_row && own->fills_cell && !tile.has(Tile::diagonal | Tile::third_turn))
                return row.draw(shown, tile, first.x + along.x);
            const Rect box = box_in_cell(first.moved(along), *own);
            brush.draw(shown.sprite, shown.size, pose_in(box, shown, tile, geometry.orientation));
        });
    });
}

void paint_image(Canvas& canvas, const MapLayer& layer, const MapArt::Picture& picture, const Look& look) {
    const Rect view = canvas.visible();
    if (!std::isfinite(view.width + view.height)) return;
    const IVec2 window = canvas.viewport().window_size;
    Vec2 size = picture.size;
    Vec2 start;
    IVec2 count{1, 1};
    const auto repeat = [window](float from, float length, float pixels_per_unit, float& side, float& first) {
        // Copies too small to make out are drawn larger, so that zooming out cannot multiply them without end.
        if (side * pixels_per_unit < 1) side = 4 / pixels_per_unit;
        first = std::floor(from / side) * side;
        return std::min(ceil_to_int(length / side) + 1, window.x + window.y + 2);
    };
    if (layer.repeat_x) count.x = repeat(view.x, view.width, length(canvas.to_pixels().x_axis), size.x, start.x);
    if (layer.repeat_y) count.y = repeat(view.y, view.height, length(canvas.to_pixels().y_axis), size.y, start.y);
    const auto nearby = canvas.transformed({.origin = start});
    const Brush brush{canvas, look};
    for (int y = 0; y < count.y; ++y) {
        for (int x = 0; x < count.x; ++x)
            brush.draw(picture.sprite, picture.size, {to_vec2({x, y}) * size + size / 2, size});
    }
}

void paint_text(Canvas& canvas, const MapObject& object, const Look& look) {
    const MapText& text = object.text;
    const auto in_box = canvas.transformed(object.transform);
    TextStyle style{.position = text.alignment * object.size,
                    .size = text.size,
                    .color = text.color.faded(look.opacity * object.opacity),
                    .pivot = text.alignment,
                    .align = static_cast<Align>(round_to_int(text.alignment.x * 2))};
    if (text.wrap) style.wrap_width = object.size.x;
    // Tiled cuts text off at its box. A clip costs a batch, so text that fits goes without.
    const Vec2 needed = canvas.measure(text.words, style);
    const bool fits = max(needed, object.size) == object.size;
    const auto clipped = fits ? canvas.transformed({}) : canvas.clip(Rect::at({}, object.size));
    canvas.text(text.words, style);
}

void paint_objects(Canvas& canvas, const MapFile& map, const MapArt& art, const ObjectIndex& objects,
                   const Look& look) {
    const Brush brush{canvas, look};
    for (const std::uint32_t index : objects.touching(canvas.visible())) {
        const MapObject& object = map.objects[index];
        if (!object.visible) continue;
        if (object.tile) {
            const TileArt& shown = art.shown(*art.find(object.tile));
            brush.draw(shown.sprite, shown.size, pose_of(object, shown, map.geometry.orientation), object.opacity);
        } else {
            paint_text(canvas, object, look);
        }
    }
}

}  // namespace

ObjectIndex index_objects(const MapFile& map, const MapArt& art, std::span<const MapObject> objects) {
    std::vector<ObjectIndex::Item> items;
    for (const MapObject& object : objects) {
        const auto index = static_cast<std::uint32_t>(&object - map.objects.data());
        if (const TileArt* tile = art.find(object.tile)) {
            const Transform placed = pose_of(object, *tile, map.geometry.orientation).transform(tile->size);
            items.push_back({placed.bounds(Rect::at({}, tile->size)), index});
        } else if (object.shape == MapObject::Shape::text) {
            items.push_back({object.placed().bounds(), index});
        }
    }
    if (!objects.empty() && map.layers[objects[0].layer].sort_by_y)
        std::ranges::stable_sort(items, {}, [&map](const auto& item) { return map.objects[item.object].depth; });
    return ObjectIndex{items};
}

void paint_layer(Canvas& canvas, const MapFile& map, const MapArt& art, const MapLayer& layer,
                 const ObjectIndex& objects, bool parallax) {
    const Look look{map, layer};
    const Rect view = canvas.visible();
    if (!look.visible || !(look.opacity > 0) || !std::isfinite(view.width + view.height)) return;
    // Objects carry their layer's offset already.
    Vec2 shift = layer.kind == MapLayer::Kind::objects ? Vec2{} : layer.offset;
    if (parallax) shift += (Vec2{1, 1} - look.parallax) * (view.center() - map.parallax_origin);
    const auto shifted = canvas.transformed({.origin = shift});
    if (layer.kind == MapLayer::Kind::tiles) paint_tiles(canvas, map.geometry, art, layer.tiles, look);
    if (layer.kind == MapLayer::Kind::objects) paint_objects(canvas, map, art, objects, look);
    if (art.picture_of(layer).sprite) paint_image(canvas, layer, art.picture_of(layer), look);
}

}  // namespace dunlin::tiles
