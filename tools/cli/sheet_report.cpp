#include "sheet_report.hpp"

#include <set>

#include "asset/atlas_sheet.hpp"
#include "asset/bmfont.hpp"
#include "asset/file_names.hpp"
#include "asset/truetype.hpp"
#include "dunlin/core/file.hpp"
#include "dunlin/core/format.hpp"
#include "sheet_files.hpp"

namespace dunlin::cli {
namespace {

using Warnings = std::vector<std::string>;

/// Frames that share a fault, as a count and an example.
struct Tally {
    int count{};
    std::string example{};

    void add(const std::string& name) {
        if (count++ == 0) example = name;
    }
    void report(Warnings& warnings, std::string_view fault) const {
        if (count == 1) warnings.push_back(format("frame '{}' {}", example, fault));
        if (count > 1) warnings.push_back(format("frame '{}', like {} more, {}", example, count - 1, fault));
    }
};

/// Which pixels of an image belong to a frame or glyph.
class Coverage {
public:
    explicit Coverage(IVec2 size) : size_{size}, taken_(static_cast<std::size_t>(size.x) * size.y) {}

    void add(const IRect& area) {
        if (area.empty() || !seen_.insert({area.x, area.y, area.width, area.height}).second) return;
        for (int y = area.y; y < area.bottom(); ++y) {
            std::fill_n(taken_.begin() + std::ptrdiff_t{y} * size_.x + area.x, area.width, true);
        }
    }
    /// Whether filtering at the edge of `area` would blend in another frame's visible pixels.
    bool bleeds_into(const IRect& area, const Image& image) const {
        const auto visible = [&](IVec2 at) {
            return image.bounds().contains(at) && taken_[static_cast<std::size_t>(at.y) * size_.x + at.x] &&
                   image[at] != Pixel{};
        };
        for (int x = area.x; x < area.right(); ++x) {
            if (visible({x, area.y - 1}) || visible({x, area.bottom()})) return true;
        }
        for (int y = area.y; y < area.bottom(); ++y) {
            if (visible({area.x - 1, y}) || visible({area.right(), y})) return true;
        }
        return false;
    }

    Findings describe(const std::string& name, Warnings& warnings) const {
        const double fill =
            static_cast<double>(std::count(taken_.begin(), taken_.end(), true)) / static_cast<double>(taken_.size());
        if (fill < 0.5) {
            warnings.push_back(format("page '{}' is mostly empty: {:.0f}% of it is used, and all of it must be decoded",
                                      name, fill * 100));
        }
        return {{"image", name}, {"width", size_.x}, {"height", size_.y}, {"fill", std::round(fill * 100) / 100}};
    }

private:
    IVec2 size_;
    std::vector<bool> taken_;
    std::set<std::array<int, 4>> seen_;
};

void note_guess(const std::string& owner, const std::string& name, const std::string& found, Warnings& warnings) {
    if (name.empty() || find_file(folder_of(owner), name)) return;
    warnings.push_back(format("the image '{}' is not where the file says, so {} is used", name, found));
}

Findings finished(Findings report, Assets& assets, Warnings warnings) {
    const int textures = assets.pages().count();
    if (textures > 1)
        warnings.push_back(format("it needs {} textures, so drawing it can take several batches", textures));
    report["textures"] = textures;
    report["warnings"] = warnings;
    return report;
}

Findings describe_pages(const AtlasSheet& sheet, Warnings& warnings) {
    std::vector<std::vector<const AtlasFrame*>> frames_of_image(sheet.images.size());
    for (const AtlasFrame& frame : sheet.frames) {
        if (!frame.stored.empty()) frames_of_image[frame.image].push_back(&frame);
    }
    Findings pages = Findings::array();
    Tally unpadded;
    for (std::size_t i = 0; i < sheet.images.size(); ++i) {
        const AtlasImage& source = sheet.images[i];
        note_guess(sheet.path, source.name, source.path, warnings);
        const Image image = load_image(source.path);
        Coverage coverage{image.size()};
        for (const AtlasFrame* frame : frames_of_image[i]) coverage.add(frame->stored);
        for (const AtlasFrame* frame : frames_of_image[i]) {
            if (coverage.bleeds_into(frame->stored, image)) unpadded.add(frame->name);
        }
        pages.push_back(coverage.describe(source.name.empty() ? source.path : source.name, warnings));
    }
    unpadded.report(warnings,
                    "is unpadded: it touches another. Dunlin adds a border as it loads, but a tool that filters the "
                    "sheet as it is will blend them");
    return pages;
}

Findings describe_pages(const std::string& path, const BmFont& font, bool has_atlas, Warnings& warnings) {
    Findings pages = Findings::array();
    for (const auto& [id, name] : font.pages) {
        std::vector<IRect> glyphs;
        for (const auto& item : font.glyphs) {
            if (item.second.page == id && !item.second.blank()) glyphs.push_back(item.second.stored);
        }
        const std::optional<std::string> file =
            has_atlas ? find_file(folder_of(path), name) : find_image_of(path, name, font.pages.size() == 1);
        if (!file) {
            warnings.push_back(format(
                "glyph page '{}' is missing as a file{}", name,
                glyphs.empty() ? ", though no glyph is on it" : ": load the atlas that holds it before the font"));
            continue;
        }
        note_guess(path, name, *file, warnings);
        Coverage coverage{load_image(*file).size()};
        for (const IRect& glyph : glyphs) coverage.add(glyph);
        pages.push_back(coverage.describe(name, warnings));
    }
    return pages;
}

}  // namespace

Findings inspect_image(const std::string& path) {
    Assets assets;
    const Vec2 size = assets.size(assets.sprite(path));
    const Image image = load_image(path);
    const IRect visible = image.visible_bounds();
    Warnings warnings;
    if (std::int64_t{visible.width} * visible.height * 2 < std::ssize(image.pixels())) {
        warnings.push_back(
            format("it is mostly empty: `dunlin pack` would trim it to about {}x{}", visible.width, visible.height));
    }
    return finished(
        {{"kind", "image"}, {"width", image.size().x}, {"height", image.size().y}, {"logical_size", {size.x, size.y}}},
        assets, warnings);
}

Findings inspect_atlas(const std::string& path) {
    Assets assets;
    const Atlas& atlas = assets.atlas(path);
    const std::vector<AtlasSheet> sheets = read_atlas_sheets(path);
    const AtlasSheet& sheet = sheets.front();
    int rotated = 0;
    int trimmed = 0;
    int nine_patches = 0;
    Tally repeated;
    Tally meshes;
    std::set<std::string_view> names;
    for (const AtlasFrame& frame : sheet.frames) {
        rotated += frame.turns != 0 ? 1 : 0;
        trimmed += frame.full_size != to_vec2(frame.upright_size()) ? 1 : 0;
        nine_patches += frame.borders != Insets{} ? 1 : 0;
        if (!names.insert(frame.name).second) repeated.add(frame.name);
        if (frame.mesh) meshes.add(frame.name);
    }
    Warnings warnings = sheet.warnings;
    repeated.report(warnings, "repeats a name, which stays with the first frame that has it");
    meshes.report(warnings, "is packed as a polygon, and its rectangle may show its neighbours: export rectangles");
    names.clear();
    for (const AtlasTag& tag : sheet.tags) {
        if (!names.insert(tag.name).second)
            warnings.push_back(format("tag '{}' repeats, and the first is used", tag.name));
    }
    const Findings pages = describe_pages(sheet, warnings);
    return finished({{"kind", "atlas"},
                     {"format", sheet.format},
                     {"frames", sheet.frames.size()},
                     {"animations", sheet.tags.size()},
                     {"tags", atlas.tags()},
                     {"slices", sheet.slices.size()},
                     {"rotated", rotated},
                     {"trimmed", trimmed},
                     {"nine_patches", nine_patches},
                     {"linked_files", sheets.size() - 1},
                     {"pages", pages}},
                    assets, warnings);
}

Findings inspect_font(const std::string& path, const std::string& atlas) {
    Assets assets;
    const std::vector<std::string> atlases = load_page_atlases(assets, path, atlas);
    assets.font(path);
    std::string bytes = read_file(path);
    if (TrueType::recognises(bytes)) {
        const TrueType outlines{path, std::move(bytes)};
        return finished({{"kind", "font"},
                         {"format", "TrueType or OpenType"},
                         {"glyphs", outlines.glyph_count()},
                         {"kerning_pairs", nullptr}},
                        assets, {});
    }
    const BmFont font = read_bmfont(path, std::move(bytes));
    Warnings warnings = font.warnings;
    if (!font.glyphs.contains(U' ')) warnings.emplace_back("it has no space, so spaces come from a fallback font");
    const Findings pages = describe_pages(path, font, !atlases.empty(), warnings);
    return finished({{"kind", "font"},
                     {"format", font.format},
                     {"face", font.face},
                     {"size", font.size},
                     {"line_height", font.line_height},
                     {"glyphs", font.glyphs.size()},
                     {"kerning_pairs", font.kerning.size()},
                     {"packed_channels", font.packed},
                     {"pages", pages},
                     {"atlases", atlases}},
                    assets, warnings);
}

}  // namespace dunlin::cli
