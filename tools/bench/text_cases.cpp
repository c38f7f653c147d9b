#include <SDL_ttf.h>

#include "cases.hpp"
#include "dunlin/core/error.hpp"
#include "dunlin/core/format.hpp"
#include "dunlin/core/random.hpp"
#include "sdl_screen.hpp"
#include "stage.hpp"

namespace dunlin::bench {
namespace {

constexpr Color ink = rgb(0xffe9a8);

/// Lines of about twenty characters, which every side words and places by the same code.
class Labels {
public:
    Labels(int count, int size, bool changing) : changing_{changing} {
        Random random{1};
        for (int i = 0; i < count; ++i) {
            places_.push_back({random.below(usual_screen.x - 11 * size), random.below(usual_screen.y - 2 * size)});
            texts_.push_back(text_of(i));
        }
    }

    template <typename Draw>
    void each(Draw draw) {
        ++frame_;
        for (std::size_t i = 0; i < places_.size(); ++i) {
            if (changing_) texts_[i] = text_of(i);
            draw(i, std::string_view{texts_[i]}, places_[i]);
        }
    }

private:
    ShortText text_of(std::size_t i) const { return ShortText{"Player {}: {} gold", i, 1000 + 37 * i + frame_}; }

    bool changing_;
    std::size_t frame_{};
    std::vector<IVec2> places_;
    std::vector<ShortText> texts_;
};

class TtfPeer {
public:
    explicit TtfPeer(int size) {
        if (TTF_Init() == 0) font_ = TTF_OpenFont(DUNLIN_BENCH_FONT, size);
        if (font_ == nullptr) throw Error{format("SDL2_ttf cannot open {}: {}", DUNLIN_BENCH_FONT, SDL_GetError())};
    }
    TtfPeer(const TtfPeer&) = delete;
    TtfPeer& operator=(const TtfPeer&) = delete;
    ~TtfPeer() {
        TTF_CloseFont(font_);
        TTF_Quit();
    }

    Side keeping_strings(Labels labels) const {
        std::vector<SdlSurface> kept;
        labels.each([&](std::size_t, std::string_view text, IVec2) { kept.push_back(render(text)); });
        return screen_.side("SDL2_ttf, strings kept", [this, labels, kept]() mutable {
            labels.each([&](std::size_t i, std::string_view, IVec2 at) { blit(kept[i], at); });
        });
    }

    Side rendering_strings(Labels labels) const {
        return screen_.side("SDL2_ttf", [this, labels]() mutable {
            labels.each([this](std::size_t, std::string_view text, IVec2 at) { blit(render(text), at); });
        });
    }

    Side keeping_glyphs(Labels labels) const {
        std::array<SdlSurface, 128> glyphs{};
        std::array<int, 128> advances{};
        for (char letter = ' '; letter <= '~'; ++letter) {
            if (letter != ' ') glyphs[letter] = render({&letter, 1});
            TTF_GlyphMetrics(font_, letter, nullptr, nullptr, nullptr, nullptr, &advances[letter]);
        }
        return screen_.side("SDL2_ttf, glyphs kept, no kerning", [this, labels, glyphs, advances]() mutable {
            labels.each([&](std::size_t, std::string_view text, IVec2 at) {
                for (const unsigned char letter : text) {
                    if (letter != ' ') blit(glyphs[letter], at);
                    at.x += advances[letter];
                }
            });
        });
    }

private:
    SdlSurface render(std::string_view text) const {
        return owned(TTF_RenderUTF8_Blended(font_, std::string{text}.c_str(), std::bit_cast<SDL_Color>(ink)));
    }
    void blit(const SdlSurface& picture, IVec2 at) const {
        SDL_Rect to{at.x, at.y, 0, 0};
        SDL_BlitSurface(picture.get(), nullptr, screen_.surface(), &to);
    }

    SdlScreen screen_{usual_screen, true};
    TTF_Font* font_{};
};

void add_case(const Table& table, int count, int size, bool changing) {
    const std::string work = format("cpu: {} lines of {} text, {} px", count, changing ? "changing" : "fixed", size);
    if (!table.wants(work)) return;
    const Labels labels{count, size, changing};
    Stage stage{usual_screen};
    const TtfPeer peer{size};
    std::vector<Side> sides{stage.side([ours = labels, size](Canvas& canvas) mutable {
        ours.each([&](std::size_t, std::string_view text, IVec2 at) {
            canvas.text(text, {.position = to_vec2(at), .size = static_cast<float>(size), .color = ink});
        });
    })};
    sides.push_back(changing ? peer.rendering_strings(labels) : peer.keeping_strings(labels));
    if (changing) sides.push_back(peer.keeping_glyphs(labels));
    table.compare(work, sides);
}

}  // namespace

void add_text_cases(const Table& table) {
    for (const bool changing : {false, true}) {
        add_case(table.detail(), 20, 16, changing);
        add_case(table, 1000, 16, changing);
        add_case(table.detail(), 100, 48, changing);
    }
}

}  // namespace dunlin::bench
