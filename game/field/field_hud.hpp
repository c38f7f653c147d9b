#pragma once

#include "common/art.hpp"
#include "field/field.hpp"

namespace demo {

/// What is drawn over the field: health, the next task, the arrow that points to it, and the chart.
class FieldHud {
public:
    static constexpr int chart_side = 168;

    FieldHud(Assets& assets, const Art& art, Image chart);
    FieldHud(const FieldHud&) = delete;
    FieldHud& operator=(const FieldHud&) = delete;
    ~FieldHud() { assets_.free(chart_); }

    /// A veil hides the ground at the start and after a teleport, and lifts once that is `ground_ready`.
    void tick(const Field& field, bool ground_ready);
    bool veiled() const { return veil_ >= 1; }
    void draw(Canvas& canvas, const Field& field, const Camera& camera) const;

private:
    void draw_arrow(Canvas& canvas, const Field& field, const Camera& camera) const;
    void draw_status(Canvas& canvas, const Field& field) const;
    void draw_chart(Canvas& canvas, const Field& field, const Camera& camera) const;
    void banner(Canvas& canvas, std::string_view text, float y, float size, Color color) const;

    Assets& assets_;
    const Art& art_;
    Sprite chart_;
    Sprite arrow_;
    Sprite fire_;
    float veil_{1};
    Color veil_color_{palette::night};
};

}  // namespace demo
