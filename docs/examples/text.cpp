// Sizes, outlines, wrapping, measuring and other scripts, in the built-in font.
#include <dunlin/dunlin.hpp>

using namespace dunlin;

struct Words : Scene {
    static constexpr std::string_view story =
        "The dunlin is a small wader of the mudflats. It feeds at the edge of the tide, and flies in flocks that turn "
        "as one. Move the mouse to wrap this text anew.";
    std::size_t typed{};
    float width{620};

    void tick(const Tick& tick) override {
        typed += 2;
        if (tick.input.pointer_moved()) width = std::max(tick.input.pointer().x - 100, 200.0F);
    }

    void draw(Canvas& canvas) override {
        canvas.text("Dunlin", {.position = {640, 40},
                               .size = 120,
                               .color = rgb(0xffc857),
                               .align = Align::center,
                               .outline = rgb(0x8f4a38),
                               .outline_thickness = 4});
        canvas.text("Bécasseau · Чернозобик · 黑腹滨鹬 · ハマシギ",
                    {.position = {640, 200}, .size = 36, .align = Align::center});

        const TextStyle style{.position = {100, 330}, .size = 32, .wrap_width = width, .line_spacing = 1.2F};
        const Rect box = Rect::at({100, 330}, canvas.measure(story, style));
        canvas.rectangle(box.grown(24), {.fill = rgb(0x2a3354), .corner_radius = 12});
        canvas.text(first_characters(story, typed), style);

        // ShortText formats without allocating.
        canvas.text(ShortText{"{:.0f} × {:.0f}", box.width, box.height},
                    {.position = {1240, 660}, .color = rgb(0x98a3cc), .align = Align::right});
    }
};

int main(int argc, char** argv) { return run<Words>(argc, argv, {.title = "Text"}); }
