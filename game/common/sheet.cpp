#include "common/sheet.hpp"

namespace demo {
namespace {

constexpr float heading_room = 92;

}  // namespace

Sheet::Sheet(Shell& shared, std::string_view heading, Vec2 size)
    : Screen{shared},
      panel{Rect::around(screen / 2, size)},
      inside{panel.x + margin, panel.y + heading_room, size.x - 2 * margin, size.y - heading_room - 28},
      heading_{heading} {}

bool Sheet::read(const Tick& tick) {
    if (tick.input.pressed("back")) {
        shell.play("ui-back");
        close();
    }
    return true;
}

void Sheet::close() {
    leave([this] { app.scenes().pop(); });
}

void Sheet::footer(int buttons) {
    const float width = std::min(inside.width, 300 * static_cast<float>(buttons));
    ui.column({(screen.x - width) / 2, inside.bottom() - ui.theme().row_height}, width);
    ui.row(buttons);
}

void Sheet::paint(Canvas& canvas) {
    art.panel(canvas, panel, shown());
    if (!heading_.empty()) {
        const Vec2 middle{screen.x / 2, panel.y + 48};
        const std::string_view heading = shell.say(heading_);
        write(canvas, heading, {.position = middle, .size = 40, .pivot = pivots::center});
        const float reach = art.measure(canvas, heading, {.size = 40}).x / 2;
        for (const float side : {-1.0F, 1.0F}) {
            const Color gilt = palette::amber.faded(shown());
            canvas.draw(art.atlas["shell/spark"],
                        {.position = middle + Vec2{side * (reach + 26), 2}, .scale = 0.8F, .tint = gilt});
            canvas.draw(art.atlas["shell/glint"], {.position = middle + Vec2{side * (reach + 66), 2},
                                                   .scale = {0.8F, 0.4F},
                                                   .tint = gilt,
                                                   .alpha = 0.5F});
        }
    }
    contents(canvas);
}

}  // namespace demo
