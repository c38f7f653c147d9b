#pragma once

#include <gmock/gmock.h>

#include <cstdlib>
#include <map>

#include "dunlin/asset/assets.hpp"
#include "dunlin/core/file.hpp"
#include "dunlin/core/format.hpp"
#include "dunlin/render/backend.hpp"
#include "dunlin/render/canvas.hpp"
#include "support/files.hpp"

namespace dunlin::test {

using testing::AllOf;
using testing::HasSubstr;

/// Opaque, with no two pixels alike, so that any turn, flip or shift shows.
inline Image pattern(IVec2 size, int seed = 0) {
    Image image{size};
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            image[{x, y}] = {static_cast<std::uint8_t>(30 + x * 37), static_cast<std::uint8_t>(20 + y * 41),
                             static_cast<std::uint8_t>(seed * 53), 255};
        }
    }
    return image;
}

inline Image placed(const Image& image, IVec2 at, IVec2 size, Color ground = colors::clear) {
    Image whole{size, ground};
    whole.paste(image, at);
    return whole;
}

inline std::string replaced(std::string text, std::string_view old, std::string_view with) {
    EXPECT_THAT(text, HasSubstr(std::string{old}));
    for (std::size_t at = text.find(old); at != std::string::npos; at = text.find(old, at + with.size())) {
        text.replace(at, old.size(), with);
    }
    return text;
}

/// ASCII text as editors save it: with a mark and CRLF, with blank lines, and as UTF-16 of both byte orders.
inline std::vector<std::string> as_editors_save(const std::string& text) {
    std::string little = "\xFF\xFE";
    std::string big = "\xFE\xFF";
    for (const char letter : text) {
        little += {letter, '\0'};
        big += {'\0', letter};
    }
    return {text, "\xEF\xBB\xBF" + replaced(text, "\n", "\r\n"), "\n" + replaced(text, "\n", " \n\n"), little, big};
}

inline std::string built_in_font() { return Assets{}.locate("dunlin-fonts/default.otf"); }

/// Empty if there is none.
inline std::string corpus_folder() {
    const char* folder = std::getenv("DUNLIN_CORPUS");
    return folder != nullptr ? std::string{folder} + "/" : "";
}

/// Assets on a temporary folder, and the textures that a backend would hold.
class AssetRig : public testing::Test {
public:
    TempFolder folder;
    Assets assets{{.folders = {folder.path()}, .pages = {.page_size = {512, 512}}}};
    std::map<PageId, Image> textures;

    void save(std::string_view name, const Image& image) const { save_png(folder.write(name, ""), image); }

    void upload() {
        const Uploads uploads = assets.pages().take_uploads();
        for (const Uploads::Texture& texture : uploads.textures) textures[texture.page] = Image{texture.size};
        for (const Uploads::Write& write : uploads.writes) textures.at(write.page).paste(write.pixels, write.position);
    }

    Image texels(Sprite sprite, int border = 0) {
        upload();
        const Region& region = *assets.pages().find(sprite);
        return region.texels.empty() ? Image{} : textures.at(region.page).cropped(region.texels.grown(border));
    }

    /// A sprite of density 1 in its untrimmed box.
    Image untrimmed(Sprite sprite) {
        const Region region = *assets.pages().find(sprite);
        return placed(texels(sprite), floor_to_int(region.trimmed.top_left()), round_to_int(region.size));
    }

    template <typename Draw>
    Image drawn(Backend& backend, Draw draw, Color background = colors::black) {
        Canvas canvas{assets};
        const IVec2 size = backend.target_size();
        canvas.begin({.viewport = Viewport::fit(size, size), .background = background});
        draw(canvas);
        const DrawList list = canvas.finish();
        batches = list.batches.size();
        backend.upload(assets.pages().take_uploads());
        backend.draw(list);
        return backend.read();
    }
    std::size_t batches{};
};

}  // namespace dunlin::test
