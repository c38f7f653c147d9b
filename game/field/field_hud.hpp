#pragma once

#include "common/shell.hpp"
#include "field/field.hpp"

namespace demo::field {

/// What is drawn over the field: health, the next task, the arrow that points to it, and the chart.
class FieldHud {
public:
    /// Of the chart's picture, which is sharp up to 1080p.
    static constexpr int chart_pixels = 264;

    /// `teaches`: the controls are shown at the start.
    FieldHud(const Shell& shell, Image chart, bool teaches);
    FieldHud(const FieldHud&) = delete;
    FieldHud& operator=(const FieldHud&) = delete;
    ~FieldHud() { shell_.app.assets().free(chart_); }

    /// A veil hides the ground at the start and after a teleport, and lifts once that is `ground_ready`.
    void tick(const Field& field, const Input& input, bool ground_ready);
    bool veiled() const { return veil_ >= 1; }
    void draw(Canvas& canvas, const Field& field, const Camera& camera) const;

private:
    enum class Hands : std::uint8_t { mouse, touch, keys, pad };

    void notice_hands(const Input& input);
    ShortText lesson() const;
    void draw_arrow(Canvas& canvas, const Field& field, const Camera& camera) const;
    void draw_status(Canvas& canvas, const Field& field) const;
    void draw_chart(Canvas& canvas, const Field& field, const Camera& camera) const;
    void banner(Canvas& canvas, std::string_view text, float y, Color color, float shown) const;

    const Shell& shell_;
    const Art& art_;
    Sprite chart_, arrow_, fire_, heart_, disc_, spark_;
    bool teaches_;
    Hands hands_{};
    float veil_{1};
    bool has_teleported_{};
    std::string_view task_;
    float task_shown_{};
    float health_shown_{1};
    float score_shown_{};
    float beacons_shown_{};
};

}  // namespace demo::field
