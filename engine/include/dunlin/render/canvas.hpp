#pragma once

#include <bit>
#include <memory>
#include <span>
#include <string_view>

#include "dunlin/render/batch_break.hpp"
#include "dunlin/render/camera.hpp"
#include "dunlin/render/figure.hpp"
#include "dunlin/render/list_builder.hpp"
#include "dunlin/render/render_target.hpp"
#include "dunlin/render/sprite_queue.hpp"
#include "dunlin/render/styles.hpp"
#include "dunlin/render/viewport.hpp"

namespace dunlin {

class Assets;

struct CanvasOptions {
    Viewport viewport{};
    /// With none, the frame is drawn over the one before it, and has no bars of its own.
    std::optional<Color> background{colors::black};
    bool culling{true};
    bool batching{true};
    bool texture_sort{true};   ///< Groups by page in the layers that are free to reorder.
    bool bitmap_font{true};    ///< Off gives each string a texture of its own.
    bool cached_shapes{true};  ///< Off draws a CachedFigure as live shapes.
    /// Draws at the logical size, with cameras and all else on whole pixels, and scales that up by a whole number.
    bool pixel_art{};
};

/// What a game draws on, in logical units. Later calls draw over earlier ones in the same layer.
class Canvas {
    struct State {
        Transform to_pixels{};
        IRect clip{};
        int layer{};
        std::uint32_t pass{};
        bool snaps{};
        bool reorder{};
        bool multiply{};
    };

public:
    /// Undoes a camera, clip, layer or target at the end of its block.
    class [[nodiscard]] Scope {
    public:
        Scope(const Scope&) = delete;
        Scope& operator=(const Scope&) = delete;
        ~Scope() { canvas_.set_state(earlier_); }

    private:
        friend class Canvas;
        Scope(Canvas& canvas, const State& state) : canvas_{canvas}, earlier_{canvas.state_} {
            canvas.set_state(state);
        }

        Canvas& canvas_;
        State earlier_;
    };

    explicit Canvas(Assets& assets);
    Canvas(const Canvas&) = delete;
    Canvas& operator=(const Canvas&) = delete;
    ~Canvas();

    void draw(Sprite sprite, const Placement& placement);
    /// One sprite at many places, each added to the placement's own. The cheapest way to draw a crowd.
    template <int = 0>  // Only so that draw(sprite, {}) means the call above.
    void draw(Sprite sprite, std::span<const Vec2> positions, const Placement& placement = {}) {
        draw_many(sprite, positions, placement);
    }
    /// Takes the placement's position, rotation, scale, flips, tint, alpha, flash and blend.
    void draw(const Figure& figure, const Placement& placement);
    /// Leave the placement's pivot out: live shapes turn about the figure's origin.
    void draw(const CachedFigure& figure, const Placement& placement);
    template <int = 0>
    void draw(const CachedFigure& figure, std::span<const Vec2> positions, const Placement& placement = {}) {
        draw_many(figure, positions, placement);
    }
    /// Triangles, of three indices each, that stretch a sprite. Those that share corners leave no seam.
    /// It takes from the placement what a Figure does.
    void mesh(Sprite sprite, std::span<const MeshVertex> vertices, std::span<const int> indices,
              const Placement& placement = {});
    /// A whole texture of Pages::list(), stretched over `target`.
    void draw_page(PageId page, const Rect& target);
    /// Part of a sprite's untrimmed box, in its logical units, stretched over `target`.
    void draw_part(Sprite sprite, const Rect& part, const Rect& target, Color tint = colors::white);
    /// Stretches a sprite over `target`, but keeps its `borders` at their size as long as they fit.
    void nine_patch(Sprite sprite, const Rect& target, const Insets& borders, Color tint = colors::white);

    void line(MaybeSmooth<Vec2> from, MaybeSmooth<Vec2> to, const LineStyle& style = {});
    void rectangle(const Rect& rect, const ShapeStyle& style);
    void circle(MaybeSmooth<Vec2> center, float radius, const ShapeStyle& style);
    /// The points may go either way round, and the polygon may be concave, but its sides must not cross.
    void polygon(std::span<const Vec2> points, const ShapeStyle& style);

    /// UTF-8, with '\n' between lines.
    void text(std::string_view text, const TextStyle& style = {});
    /// The size of the box that text() would fill. It draws nothing.
    Vec2 measure(std::string_view text, const TextStyle& style = {});

    /// Draws in the camera's world.
    Scope through(const Camera& camera);
    /// Draws in a space that `transform` places in the present one.
    Scope transformed(const Transform& transform);
    /// Draws only inside `rect`, or under rotation inside the upright box around it. A clip starts a new batch.
    Scope clip(const Rect& rect);
    /// Higher layers draw over lower ones, whatever the order of the calls. The default is 0.
    Scope layer(int layer, const LayerOptions& options = {});
    /// Draws on `target` as if it were the screen. That happens before the window is drawn, in the order in which
    /// these scopes end. A target drawn into itself is left out.
    Scope into(RenderTarget& target, const TargetOptions& options = {});

    /// The logical screen, or the target that is being drawn into.
    Vec2 size() const { return to_vec2(viewport_.logical_size); }
    /// Where the logical screen lies in the pixels that are being drawn: the window's, a target's or pixel art's.
    const Viewport& viewport() const { return viewport_; }
    /// The box around all that can be seen, in the present space.
    Rect visible() const { return state_.to_pixels.inverse().bounds(to_rect(state_.clip)); }
    /// From the present space to those pixels.
    const Transform& to_pixels() const { return state_.to_pixels; }
    FrameTime time() const { return time_; }
    /// The value to show in this frame.
    template <typename T>
    T smooth(const Smooth<T>& value) const {
        return value.at(time_);
    }

    /// Has the next frame that begins note why each of its batches ended. Other frames pay nothing for this.
    void trace_next_frame();
    /// Those of the last traced frame, in the order of drawing. They last until another has finished.
    std::span<const BatchBreak> batch_breaks() const;

    /// An App makes these calls for its scenes. They are for drawing without one.
    void begin(const CanvasOptions& options);
    /// What follows covers all that came before, whatever its layer.
    void begin_scene(FrameTime time);
    DrawList finish();

private:
    /// All that drawing a sprite needs, by the sprite's index. It is good while `stamp` is the canvas's.
    struct alignas(64) Ready {
        std::uint32_t generation{};
        std::uint32_t source{};
        std::uint64_t stamp{};
        Rect trimmed{};
        Vec2 size{};
        Vec2 corner{};  ///< Of the trimmed part, from the pivot.
    };
    struct Paint {
        std::uint32_t tint;
        std::uint32_t flash_bits;
    };
    struct Tools;

    static Paint paint_of(Color tint, float alpha, float flash, Blend blend);
    SpriteQueue::Item item_of(const Ready& sprite, const Placement& placement) const;
    const Ready* ready(Sprite sprite, Vec2 scale = {1, 1});
    const Ready* make_ready(Sprite sprite, Vec2 scale);
    const Region* drawable(Sprite sprite, Vec2 position);
    void draw_many(Sprite sprite, std::span<const Vec2> positions, const Placement& placement);
    void draw_many(const CachedFigure& figure, std::span<const Vec2> positions, const Placement& placement);
    void draw_multiplied(Sprite sprite, const Placement& placement);
    void draw_texels(const Source& source, std::string_view name, Vec2 from, Vec2 to, Color tint);
    std::uint32_t add_source(const Source& source, std::string_view name);
    void draw_stale(Sprite sprite, Vec2 position);
    void flush_sprites();
    void emit(const Record& record);
    void use_page(PageId page);

    void set_state(const State& state);
    State start_of(std::uint32_t pass) const;
    std::uint32_t open_pass(RenderTarget& target, std::optional<Color> clear);
    Scope in_space(const Transform& to_pixels);
    Scope placed_by(const Placement& placement);
    template <typename Draw>
    void with_blend(Blend blend, Draw draw);
    bool snaps_in(const Transform& space) const;
    Vec2 pixel_of(Vec2 position) const;
    Vec2 snapped(Vec2 position) const;

    Vec2 corner_of_text(Vec2 box, const TextStyle& style) const;
    void draw_glyphs(Vec2 corner, Color color, float spread);
    bool draw_as_one_texture(std::string_view text, const TextStyle& style);
    void emit_text(const Ready& sprite, const Transform& texels, std::uint32_t tint);

    void draw_outline(const ShapeStyle& style, const Placement& look);
    void draw_line(Vec2 from, Vec2 to, const LineStyle& style, const Placement& look);
    void draw_rectangle(const Rect& rect, const ShapeStyle& style, const Placement& look);
    void draw_polygon(std::span<const Vec2> points, const ShapeStyle& style, const Placement& look);
    void fill_pixels(const IRect& area, Paint paint);
    std::uint32_t shape_sources();

    Assets& assets_;
    CanvasOptions options_;
    Viewport viewport_;
    State state_;
    Cull cull_;
    FrameTime time_;
    std::int64_t scene_order_{};
    std::uint64_t stamp_{2};
    std::uint64_t first_stamp_of_frame_{1};
    std::vector<Ready> ready_;
    ListBuilder list_;
    SpriteQueue queue_;
    std::unique_ptr<Tools> tools_;
};

}  // namespace dunlin

#include "dunlin/render/canvas_inline.hpp"
