#pragma once

#include <bit>
#include <memory>
#include <span>
#include <string_view>

#include "dunlin/render/camera.hpp"
#include "dunlin/render/figure.hpp"
#include "dunlin/render/list_builder.hpp"
#include "dunlin/render/sprite_queue.hpp"
#include "dunlin/render/styles.hpp"
#include "dunlin/render/viewport.hpp"

namespace dunlin {

class Assets;

struct CanvasOptions {
    Viewport viewport{};
    Color background{colors::black};
    bool culling{true};
    bool batching{true};
};

/// What a game draws on, in logical units. Later calls draw over earlier ones in the same layer.
class Canvas {
    struct State {
        Transform to_pixels{};
        IRect clip{};
        int layer{};
    };

public:
    /// Undoes a camera, clip or layer at the end of its block.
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
    void draw(Sprite sprite, std::span<const Vec2> positions, const Placement& placement = {});
    /// Takes the placement's position, rotation, scale, flips, tint, alpha, flash and blend.
    void draw(const Figure& figure, const Placement& placement);
    /// Part of a sprite's untrimmed box, in its logical units, stretched over `target`.
    void draw_part(Sprite sprite, const Rect& part, const Rect& target, Color tint = colors::white);
    /// Stretches a sprite over `target`, but keeps its `borders` at their size as long as they fit.
    void nine_patch(Sprite sprite, const Rect& target, const Insets& borders, Color tint = colors::white);

    void line(Vec2 from, Vec2 to, const LineStyle& style = {});
    void rectangle(const Rect& rect, const ShapeStyle& style);
    void circle(Vec2 center, float radius, const ShapeStyle& style);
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
    Scope layer(int layer);

    /// The logical screen.
    Vec2 size() const { return to_vec2(options_.viewport.logical_size); }
    /// Where the logical screen lies in the window.
    const Viewport& viewport() const { return options_.viewport; }
    /// The box around all that can be seen, in the present space.
    Rect visible() const { return state_.to_pixels.inverse().bounds(to_rect(state_.clip)); }
    /// From the present space to the window's pixels.
    const Transform& to_pixels() const { return state_.to_pixels; }
    FrameTime time() const { return time_; }
    /// The value to show in this frame.
    template <typename T>
    T smooth(const Smooth<T>& value) const {
        return value.at(time_);
    }

    /// An App makes these calls for its scenes. They are for drawing without one.
    void begin(const CanvasOptions& options);
    /// What follows covers all that came before, whatever its layer.
    void begin_scene(FrameTime time);
    DrawList finish();

private:
    /// All that drawing a sprite needs, by the sprite's index. It is good while `stamp` is the canvas's.
    struct Ready {
        std::uint32_t generation{};
        std::uint32_t source{};
        std::uint64_t stamp{};
        Rect trimmed{};
        Vec2 size{};
        Vec2 pivot{};
    };
    struct Paint {
        std::uint32_t tint;
        std::uint32_t flash_bits;
    };
    struct Tools;

    static Paint paint_of(Color tint, float alpha, float flash, Blend blend);
    SpriteQueue::Item item_of(const Ready& sprite, const Placement& placement) const;
    const Ready* ready(Sprite sprite);
    const Ready* make_ready(Sprite sprite);
    void draw_stale(Sprite sprite, Vec2 position);
    void flush_sprites();
    void emit(const Record& record);
    void use_page(PageId page);
    void set_state(const State& state);
    void draw_outline(const ShapeStyle& style, const Placement& look);
    void draw_line(Vec2 from, Vec2 to, const LineStyle& style, const Placement& look);
    void draw_rectangle(const Rect& rect, const ShapeStyle& style, const Placement& look);
    void draw_polygon(std::span<const Vec2> points, const ShapeStyle& style, const Placement& look);
    void fill_pixels(const IRect& area, Paint paint);
    std::uint32_t shape_sources();

    Assets& assets_;
    CanvasOptions options_;
    State state_;
    Cull cull_;
    FrameTime time_;
    std::int64_t scene_order_{};
    std::uint64_t stamp_{1};
    std::uint64_t first_stamp_of_frame_{1};
    std::vector<Ready> ready_;
    ListBuilder list_;
    SpriteQueue queue_;
    std::unique_ptr<Tools> tools_;
};

}  // namespace dunlin

#include "dunlin/render/canvas_inline.hpp"
