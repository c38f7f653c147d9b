#include "asset/preload.hpp"

#include <thread>

#include "asset/atlas_sheet.hpp"
#include "asset/bmfont.hpp"
#include "asset/file_names.hpp"
#include "asset/limits.hpp"
#include "asset/truetype.hpp"
#include "core/allowance.hpp"
#include "dunlin/asset/file_kind.hpp"
#include "dunlin/core/error.hpp"
#include "dunlin/core/file.hpp"
#include "dunlin/core/log.hpp"

namespace dunlin {
namespace {

/// The slow part of loading one file, done on another thread.
struct Decoded {
    std::optional<FileKind> kind{};
    std::map<ImageFile, Image> images{};
    Allowance pixels{max_sheet_pixels, "pixels in its images"};

    void decode(const std::string& path) {
        const FileKind found = kind_of_file(path);
        if (found == FileKind::image) add({path, split_density(stem_of(path)).density});
        if (found == FileKind::atlas) {
            for (const AtlasSheet& sheet : read_atlas_sheets(path)) {
                for (const AtlasImage& image : sheet.images)
                    add({.path = image.path, .as_stored = image.premultiplied});
            }
        }
        if (found == FileKind::font) add_font_pages(path, read_file(path));
        kind = found;
    }
    void add_font_pages(const std::string& path, std::string bytes) {
        if (TrueType::recognises(bytes)) return;
        const BmFont font = read_bmfont(path, std::move(bytes));
        for (const auto& page : font.pages) {
            if (const auto file = find_file(folder_of(path), page.second)) add({*file});
        }
    }
    void add(const ImageFile& file) {
        if (!images.contains(file)) pixels.spend(file.path, std::ssize((images[file] = file.load()).pixels()));
    }
};

}  // namespace

Task load_in_turn(Assets& assets, Cutouts& cutouts, JobQueue& jobs, std::vector<std::string> names, int priority) {
    // Errors are dropped here because the game's own call for the file meets them again, where it can handle them.
    const auto note = [](const std::exception& error) { log::debug("not preloaded: {}", error.what()); };
    for (std::size_t done = 0; done < names.size(); ++done) {
        const double progress = static_cast<double>(done) / static_cast<double>(names.size());
        const auto decoded = std::make_shared<Decoded>();
        const Job decoding =
            jobs.background([decoded, &assets, name = names[done]] { decoded->decode(assets.locate(name)); }, {},
                            {.priority = priority, .on_error = note});
        while (jobs.active(decoding)) {
            std::this_thread::yield();
            co_yield progress;
        }
        for (auto& [file, image] : decoded->images) cutouts.offer_image(file, std::move(image));
        try {
            if (decoded->kind == FileKind::image) assets.sprite(names[done]);
            if (decoded->kind == FileKind::atlas) assets.atlas(names[done]);
            if (decoded->kind == FileKind::font) assets.font(names[done]);
        } catch (const Error& error) {
            note(error);
        }
    }
}

}  // namespace dunlin
