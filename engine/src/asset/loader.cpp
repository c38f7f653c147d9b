#include "asset/loader.hpp"

#include "asset/bmfont_glyphs.hpp"
#include "asset/bulletml/program.hpp"
#include "dunlin/core/file.hpp"
#include "dunlin/core/log.hpp"

namespace dunlin {

Paths Loader::load(const std::string& path, const SpriteOptions& options, Sprite& held) {
    const ImageFile file{path, options.density};
    const Sprite fresh = cutouts_.add({.file = file}, {}, to_vec2(cutouts_.image(file).size()), options);
    held = cutouts_.replace(held, fresh);
    return {path};
}

Paths Loader::load(const std::string& path, const SpriteOptions& shared, AtlasContent& held) {
    std::vector<AtlasSheet> sheets = read_atlas_sheets(path);
    Paths files;
    for (const AtlasSheet& sheet : sheets) {
        for (const std::string& warning : sheet.warnings) log::warn("{}: {}", sheet.path, warning);
        files.push_back(sheet.path);
        for (const AtlasImage& image : sheet.images) files.push_back(image.path);
    }
    AtlasContent fresh = cutouts_.all_or_nothing([&] { return sheets_.add_content(std::move(sheets), shared); });
    if (!held.in_order.empty()) take_over_frames(held, fresh);
    fresh.follows_clips = held.follows_clips;
    fresh.clips = std::move(held.clips);
    held = std::move(fresh);
    held.update_clips();
    return files;
}

// A frame is known by its name, and by how many of that name came before it.
void Loader::take_over_frames(AtlasContent& old, AtlasContent& fresh) {
    std::multimap<std::string, Sprite, std::less<>> unclaimed;
    for (const AtlasContent::Frame& frame : old.in_order) unclaimed.emplace(frame.name, frame.sprite);
    unclaimed.merge(old.departed);

    std::unordered_map<std::uint32_t, std::size_t> position_as_loaded = std::exchange(fresh.position_of_sprite, {});
    for (std::size_t i = 0; i < fresh.in_order.size(); ++i) {
        AtlasContent::Frame& frame = fresh.in_order[i];
        const auto earlier = unclaimed.lower_bound(frame.name);
        if (earlier != unclaimed.end() && earlier->first == frame.name) {
            frame.sprite = cutouts_.replace(earlier->second, frame.sprite);
            unclaimed.erase(earlier);
        }
        fresh.position_of_sprite[frame.sprite.index] = i;
    }
    for (auto& [name, sprite] : fresh.by_name) sprite = fresh.in_order[position_as_loaded.at(sprite.index)].sprite;
    for (const auto& [name, sprite] : unclaimed) cutouts_.blank(sprite);
    fresh.departed = std::move(unclaimed);

    // The game's code may still ask for these, and must not be ended for it.
    fresh.former_names = std::move(old.former_names);
    for (const auto& [name, sprite] : old.by_name) {
        if (!fresh.by_name.contains(name)) fresh.former_names[name] = sprite;
    }
    for (const auto& slice : old.slices) fresh.slices.try_emplace(slice.first);
}

Paths Loader::load(const std::string& path, const SpriteGridOptions& options, SpriteGrid& held) {
    SpriteGrid fresh = cutouts_.all_or_nothing([&] { return sheets_.add_grid(path, options); });
    for (std::size_t i = 0; i < held.cells.size(); ++i) {
        if (i < fresh.cells.size()) {
            fresh.cells[i] = cutouts_.replace(held.cells[i], fresh.cells[i]);
        } else {
            cutouts_.blank(held.cells[i]);
            fresh.cells.push_back(held.cells[i]);
        }
    }
    // The old cells stay where they are in memory, for a game that keeps a span of them.
    if (fresh.cells == held.cells) {
        fresh.cells.swap(held.cells);
    } else if (!held.cells.empty()) {
        outgrown_cells_.push_back(std::move(held.cells));
    }
    held = std::move(fresh);
    return {path};
}

Paths Loader::load(const std::string& path, LoadedFont& held) {
    std::string bytes = read_file(path);
    CutGlyphs glyphs;
    std::unique_ptr<Typeface> face;
    if (TrueType::recognises(bytes)) {
        face = make_outline_face(path, std::move(bytes));
    } else {
        const BmFont bitmap = read_bmfont(path, std::move(bytes));
        for (const std::string& warning : bitmap.warnings) log::warn("{}: {}", path, warning);
        glyphs = cutouts_.all_or_nothing([&] { return cut_glyphs(path, bitmap, sheets_.loaded(), cutouts_); });
        face = make_bitmap_face(bitmap, glyphs.sprites, cutouts_);
    }
    if (held.font) {
        fonts_.replace(held.font, std::move(face));
    } else {
        held.font = fonts_.add(std::move(face));
    }
    for (const auto& [character, sprite] : std::exchange(held.glyphs, std::move(glyphs.sprites)))
        cutouts_.remove(sprite);
    glyphs.files.insert(glyphs.files.begin(), path);
    return std::move(glyphs.files);
}

Paths Loader::load(const std::string& path, std::optional<Pattern>& held) {
    Pattern fresh = Pattern::load(path);
    if (held) held->program_->successor = fresh.program_;
    held = std::move(fresh);
    return {path};
}

}  // namespace dunlin
