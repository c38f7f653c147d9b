#include "dunlin/app/transition.hpp"
#include "core/numbers.hpp"

#include <algorithm>
#include <array>

namespace dunlin {
namespace {

// It leaves the way it was going, so that covering and revealing make one sweep.
void draw_wipe(Canvas& canvas, const Transition& wipe, const Rect& screen, float covered, bool revealing) {
    const Vec2 along = wipe.direction.direction() * (revealing ? -1.0F : 1.0F);
    const Vec2 across = perpendicular(along) * length(screen.size());
    const float span = std::abs(along.x) * screen.width + std::abs(along.y) * screen.height;
    const Vec2 back = screen.center() - along * (span / 2);
    const Vec2 front = back + along * (span * covered);
    canvas.polygon(std::array{back - across, front - across, front + across, back + across}, {.fill = wipe.color});
}

void draw_iris(Canvas& canvas, const Transition& iris, const Rect& screen, float covered) {
    const Vec2 center = screen.clamp(iris.center.value_or(screen.center()));
    const float reach = length(max(center - screen.top_left(), screen.bottom_right() - center));
    const float hole = reach * (1 - covered);
    const float thickness = reach * 1.05F - hole;
    canvas.circle(center, hole + thickness / 2, {.outline = iris.color, .thickness = thickness});
}

}  // namespace

void draw_transition(Canvas& canvas, const Transition& transition, float covered, bool revealing) {
    covered = up_to(covered, 1);
    if (transition.draw) {
        transition.draw(canvas, covered, revealing);
        return;
    }
    if (covered == 0) return;
    // Grown, so that the soft edges of shapes fall outside.
    const Rect screen = canvas.visible().grown(2 / length(canvas.to_pixels().bounds({0, 0, 1, 0}).size()));
    const float eased = covered * covered * (3 - 2 * covered);
    if (transition.kind == Transition::Kind::fade || covered == 1) {
        canvas.rectangle(screen, {.fill = transition.color.faded(eased)});
    } else if (transition.kind == Transition::Kind::wipe) {
        draw_wipe(canvas, transition, screen, eased, revealing);
    } else {
        draw_iris(canvas, transition, screen, eased);
    }
}

}  // namespace dunlin
