#include "render/text_layout.hpp"

#include "dunlin/core/text.hpp"

namespace dunlin {
namespace {

bool is_space(char32_t c) { return c == ' ' || c == '\t' || c == U'\u3000'; }

bool is_invisible(char32_t c) {
    return (c < ' ' && c != '\t') || (c >= 0x200B && c <= 0x200F) || (c >= 0xFE00 && c <= 0xFE0F) || c == 0xFEFF;
}

bool is_ideographic(char32_t c) {
    return (c >= 0x2E80 && c <= 0x9FFF) || (c >= 0xF900 && c <= 0xFAFF) || (c >= 0xFF00 && c <= 0xFFEF) ||
           (c >= 0x20000 && c <= 0x3FFFF);
}

// ASCII is most of any text, and is not worth a call.
char32_t take_next(std::string_view& text) {
    const auto byte = static_cast<unsigned char>(text.front());
    if (byte < 0x80) {
        text.remove_prefix(1);
        return byte;
    }
    std::string_view rest = text;
    const char32_t character = take_character(rest);
    text = rest;
    return character;
}

bool may_break(char32_t before, char32_t after) {
    constexpr std::u32string_view never_first = U"、。，．！？：；）」』】〉》ー々…,.!?:;)";
    constexpr std::u32string_view never_last = U"（「『【〈《(";
    if (is_space(after)) return false;
    if (is_space(before) || before == 0x200B || (before == '-' && after > '9')) return true;
    return (is_ideographic(before) || is_ideographic(after)) && never_first.find(after) == std::u32string_view::npos &&
           never_last.find(before) == std::u32string_view::npos;
}

}  // namespace

TextLayout::TextLayout() {
    glyphs_.reserve(1024);
    lines_.reserve(64);
}

void TextLayout::lay_out(Fonts& fonts, std::string_view text, const TextStyle& style) {
    const Typeface::Metrics& metrics = fonts.face(style.font).metrics();
    em_ = em_of(fonts.face(style.font), style);
    glyphs_.clear();
    lines_.clear();
    for (bool more = true; more;) {
        more = text.find('\n') != std::string_view::npos;
        std::string_view paragraph = take_until(text, '\n');
        do {
            paragraph = fill_line(fonts, paragraph, style);
        } while (!paragraph.empty());
    }

    const float width = std::ranges::max(lines_, {}, &Line::width).width;
    float top = 0;
    std::size_t next = 0;
    for (const Line& line : lines_) {
        const Vec2 start{(width - line.width) * share_of(style.align), top + metrics.ascent * em_};
        for (; next < line.end; ++next) glyphs_[next].pen += start;
        box_ = {width, top + metrics.line_height * em_};
        top += metrics.line_height * em_ * style.line_spacing;
    }
}

// Returns the text that did not fit.
std::string_view TextLayout::fill_line(Fonts& fonts, std::string_view paragraph, const TextStyle& style) {
    struct Break {
        Line line;
        std::string_view rest;
    };
    const std::size_t first = glyphs_.size();
    std::optional<Break> last_break;
    Fonts::Found previous;
    char32_t before = 0;
    float pen = 0;
    float width_without_spaces = 0;
    Typeface& face = fonts.face(style.font);
    const bool wraps = style.wrap_width < std::numeric_limits<float>::max();
    while (!paragraph.empty()) {
        const Break here{{glyphs_.size(), width_without_spaces}, paragraph};
        const char32_t character = take_next(paragraph);
        if (wraps && may_break(std::exchange(before, character), character) && glyphs_.size() > first)
            last_break = here;
        if (is_invisible(character)) continue;
        const char32_t shown = character == '\t' ? ' ' : character;
        const std::optional<Typeface::Glyph>& own = face.find(shown);
        const Fonts::Found found = own ? Fonts::Found{&face, *own} : fonts.find(style.font, shown);
        if (found.face == previous.face) pen += found.face->kerning(previous.glyph.id, found.glyph.id) * em_;
        previous = found;
        const float end = pen + found.glyph.advance * em_ * (character == '\t' ? 4.0F : 1.0F);
        if (!is_space(character)) {
            if (end > style.wrap_width && glyphs_.size() > first) {
                const Break taken = last_break.value_or(here);
                glyphs_.resize(taken.line.end);
                lines_.push_back(taken.line);
                return taken.rest;
            }
            glyphs_.emplace_back() = {found.face, found.glyph.id, {pen, 0}};
            width_without_spaces = end;
        }
        pen = end;
    }
    lines_.push_back({glyphs_.size(), pen > style.wrap_width ? width_without_spaces : pen});
    return {};
}

}  // namespace dunlin
