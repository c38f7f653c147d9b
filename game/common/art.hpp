#pragma once

#include <dunlin/dunlin.hpp>
#include <dunlin/ui/ui.hpp>

namespace demo {

using namespace dunlin;

inline constexpr Vec2 screen{1280, 720};

namespace palette {
inline constexpr Color night = rgb(0x0f1326);
inline constexpr Color dusk = rgb(0x171d38);
inline constexpr Color slate = rgb(0x2e3862);
inline constexpr Color mist = rgb(0x98a3cc);
inline constexpr Color paper = rgb(0xf4f1ea);
inline constexpr Color amber = rgb(0xffc857);
inline constexpr Color rose = rgb(0xff5d8f);
inline constexpr Color sky = rgb(0x4cc9f0);
inline constexpr Color mint = rgb(0x46d99a);
inline constexpr Color violet = rgb(0xa879ff);
}  // namespace palette

/// The atlas, and the bitmap fonts inside it.
struct Art {
    explicit Art(Assets& assets);

    /// For the menu and the dialogues.
    Theme menu_theme() const;
    void panel(Canvas& canvas, const Rect& area, float opacity = 1) const;
    /// Canvas::text() in the font that suits the size. By default it is `body_size`, and the colour of paper.
    void text(Canvas& canvas, std::string_view text, TextStyle style) const;
    Vec2 measure(Canvas& canvas, std::string_view text, TextStyle style) const;
    /// The face of a button, with nothing on it.
    void button(Canvas& canvas, const Rect& area, Color color) const;
    /// A soft light that adds to what is behind it.
    void glow(Canvas& canvas, Vec2 center, Vec2 size, Color color) const;
    /// Paint the icon white: it is tinted, and drawn at its own size. A lit button is amber.
    void icon_button(Canvas& canvas, const Rect& area, Sprite icon, bool lit) const;

    /// Shrunk to under half its size a bitmap font drops strokes, and enlarged it blurs.
    Font font_for(const Canvas& canvas, float size) const {
        const float pixels = size * canvas.to_pixels().scale();
        return pixels <= 23 ? small : (pixels <= 50 ? body : title);
    }

    const Atlas& atlas;
    Font small;
    Font body;
    Font title;
};

/// How one scene gives way to another.
Transition nightfall(Transition::Kind kind = Transition::Kind::fade);

/// With commas between the thousands.
ShortText grouped(std::int64_t number);

inline constexpr float body_size = 22;
inline constexpr float title_size = 48;

}  // namespace demo
