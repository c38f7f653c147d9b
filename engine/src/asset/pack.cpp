#include "dunlin/asset/pack.hpp"

#include <set>
#include <unordered_map>

#include "asset/atlas_formats.hpp"
#include "asset/file_names.hpp"
#include "asset/font_baking.hpp"
#include "asset/image_file.hpp"
#include "asset/limits.hpp"
#include "asset/rect_packing.hpp"
#include "core/allowance.hpp"
#include "core/path.hpp"
#include "dunlin/core/error.hpp"
#include "dunlin/core/file.hpp"
#include "dunlin/core/format.hpp"
#include "dunlin/core/text.hpp"

namespace dunlin {
namespace {

namespace fs = std::filesystem;

// An atlas is several files, so a new one first stands under hidden names, while the old pages are replaced. There are
// two sets of names, because an interrupted run leaves the atlas on one of them.
constexpr std::array<std::string_view, 2> interim_prefixes{".packing-a-", ".packing-b-"};

struct Input {
    std::string name;
    std::string path;
    bool is_font;
};

// The pages of an earlier run, which must not be packed into the next when they lie among the inputs.
std::set<std::string> earlier_pages(const std::string& output) {
    std::set<std::string> pages;
    const std::optional<std::string> path = find_file("", output);
    if (!path || read_file(*path).find("dunlinVersion") == std::string::npos) return pages;
    try {
        for (const AtlasSheet& sheet : read_atlas_sheets(*path)) {
            std::string page = sheet.images.front().path;
            for (const std::string_view prefix : interim_prefixes) {
                if (const std::size_t at = page.rfind(prefix); at != std::string::npos) page.erase(at, prefix.size());
            }
            pages.insert(page);
        }
    } catch (const Error&) {
        return pages;  // What is left of a broken atlas is checked like any other file.
    }
    return pages;
}

std::vector<Input> find_inputs(const PackOptions& options) {
    const std::set<std::string> images{".png", ".jpg", ".jpeg", ".svg", ".bmp", ".tga", ".gif"};
    const std::set<std::string> fonts{".ttf", ".otf", ".ttc"};
    const std::set<std::string> ours = earlier_pages(options.output);
    std::vector<Input> inputs;
    const auto consider = [&](const fs::path& file, fs::path name) {
        const std::string extension = lowercase(to_utf8(file.extension()));
        const std::optional<std::string> path = find_file("", to_utf8(file));
        const bool hidden =
            std::ranges::any_of(name, [](const fs::path& part) { return to_utf8(part).starts_with('.'); });
        if (!path || hidden || ours.contains(*path) || !(images.contains(extension) || fonts.contains(extension)))
            return;
        inputs.push_back({to_utf8(name.replace_extension()), *path, fonts.contains(extension)});
    };
    for (const std::string& input : options.inputs) {
        const fs::path root = to_path(input);
        if (!fs::exists(root)) throw Error{input, 0, "there is no such file or folder"};
        if (!fs::is_directory(root)) {
            consider(root, root.filename());
            continue;
        }
        for (const fs::path& file : fs::recursive_directory_iterator{root})
            consider(file, file.lexically_relative(root));
    }
    if (inputs.empty()) throw Error{join(options.inputs, ", "), 0, "holds no images or fonts"};
    std::ranges::sort(inputs, [](const Input& a, const Input& b) {
        return a.name == b.name ? a.path < b.path : natural_less(a.name, b.name);
    });
    return inputs;
}

void check_options(const PackOptions& options) {
    const auto check = [](std::string_view name, int value, int lowest, int highest) {
        if (value < lowest || value > highest)
            throw Error{format("the {} is {}, and must be from {} to {}", name, value, lowest, highest)};
    };
    check("side of a page", options.max_size, 16, 8192);
    check("padding", options.padding, 0, 64);
    for (const int size : options.font_sizes) check("size of a font", size, 4, 512);
    if (lowercase(options.output).ends_with(".png"))
        throw Error{options.output, 0, "the output is the XML file, not a page"};
}

class Packer {
public:
    explicit Packer(const PackOptions& options) : options_{options}, margin_{(options.padding + 1) / 2} {}

    void add(const Input& input) {
        sources_.insert(input.path);
        if (input.is_font) {
            add_font(input);
            return;
        }
        const DenseName dense = split_density(input.name);
        add_picture(input.path, dense, load_image(input.path, dense.density), options_.trim);
    }

    PackResult write() {
        lay_out();
        for (std::size_t page = 0; page < pages_.size(); ++page) {
            const std::optional<std::string> existing = find_file("", beside_output(page_name(page, ".png")));
            if (existing && sources_.contains(*existing)) {
                throw Error{*existing, 0, "is an input, and a page would overwrite it: choose another output name"};
            }
        }
        if (const std::string folder = folder_of(options_.output); !folder.empty())
            fs::create_directories(to_path(folder));
        for (const auto& [name, text] : font_files_) write_file(beside_output(name), text);
        write_sheets();

        double used = 0;
        double total = 0;
        for (const Picture& picture : pictures_) used += static_cast<double>(picture.image.pixels().size());
        for (const Image& page : pages_) total += static_cast<double>(page.pixels().size());
        return {static_cast<int>(frames_.size()), static_cast<int>(frames_.size() - pictures_.size()),
                static_cast<int>(pages_.size()), used / total};
    }

private:
    struct Picture {
        Image image{};
        std::size_t page{};
        IVec2 corner{};
    };

    void add_font(const Input& input) {
        const TrueType outlines{input.path, read_file(input.path)};
        for (const int size : options_.font_sizes) {
            const std::string name = format("{}-{}", stem_of(input.path), size);
            BakedFont baked = bake_font(outlines, size, options_.characters, options_.max_size - 2 * margin_);
            baked.font.face = stem_of(input.path);
            for (int page = 0; page < std::ssize(baked.pages); ++page) {
                const std::string frame = format("{}_{}", name, page);
                baked.font.pages[page] = frame + ".png";
                add_picture(input.path, {.name = frame}, baked.pages[page], false);
            }
            font_files_.emplace_back(name + ".fnt", write_bmfont(baked.font));
        }
    }

    void add_picture(const std::string& path, const DenseName& dense, const Image& whole, bool trim) {
        if (const auto [earlier, fresh] = path_of_name_.emplace(dense.name, path); !fresh) {
            throw Error{path, 0, format("would be the frame '{}', and so would {}", dense.name, earlier->second)};
        }
        // One clear pixel stays, so that a trimmed sprite's edge is filtered just as the untrimmed one's.
        const IRect kept = trim ? whole.visible_bounds().grown(1).clipped(whole.bounds()) : whole.bounds();
        if (std::max(kept.width, kept.height) + 2 * margin_ > options_.max_size) {
            throw Error{path, 0,
                        format("at {}x{} it does not fit a page of {} with its padding: raise --max-size", kept.width,
                               kept.height, options_.max_size)};
        }
        allowed_frames_.spend(options_.output);
        frames_.push_back({.name = dense.name,
                           .offset = to_vec2(kept.top_left()),
                           .full_size = to_vec2(whole.size()),
                           .density = dense.density});
        picture_of_frame_.push_back(share(whole.cropped(kept)));
    }

    std::size_t share(Image image) {
        const std::uint64_t hash = Hasher{}.add_bytes(std::as_bytes(image.pixels())).value();
        for (auto [same, end] = by_hash_.equal_range(hash); same != end; ++same) {
            if (pictures_[same->second].image == image) return same->second;
        }
        const IVec2 room = image.bounds().grown(std::max(margin_, 1)).size();
        allowed_pixels_.spend(options_.output, std::int64_t{room.x} * room.y);
        by_hash_.emplace(hash, pictures_.size());
        pictures_.push_back({.image = std::move(image)});
        return pictures_.size() - 1;
    }

    void lay_out() {
        std::vector<IVec2> sizes(pictures_.size());
        std::ranges::transform(pictures_, sizes.begin(),
                               [this](const Picture& picture) { return picture.image.bounds().grown(margin_).size(); });
        const PackedPages packed = pack_pages(sizes, options_.max_size);
        Allowance{max_atlas_images, "pages"}.spend(options_.output, std::ssize(packed.sizes));
        Allowance pixels{max_sheet_pixels, "pixels in its pages"};
        for (const IVec2 size : packed.sizes) {
            pixels.spend(options_.output, std::int64_t{size.x} * size.y);
            pages_.emplace_back(size);
        }
        for (std::size_t i = 0; i < pictures_.size(); ++i) {
            const auto [page, corner] = packed.places[i];
            pages_[page].paste(pictures_[i].image.extruded(margin_), corner);
            pictures_[i].page = page;
            pictures_[i].corner = corner + IVec2{margin_, margin_};
        }
    }

    void write_sheets() const {
        const std::set<std::string> earlier = earlier_pages(options_.output);
        std::vector<std::string> pngs(pages_.size());
        std::ranges::transform(pages_, pngs.begin(), encode_png);
        const auto write_all = [&](std::string_view prefix) {
            // The first sheet goes last, so that it never names a file that is not there yet.
            for (std::size_t page = pages_.size(); page-- > 0;) write_sheet(page, pngs[page], prefix);
        };
        if (const std::optional<std::string> old = find_file("", options_.output))
            write_all(interim_prefixes[read_file(*old).find(interim_prefixes[0]) == std::string::npos ? 0 : 1]);
        write_all("");
        for (std::size_t page = 0; page < std::max(earlier.size(), pages_.size()); ++page) {
            for (const std::string_view prefix : interim_prefixes) remove_sheet(page, prefix);
            // Left there, the next run would take a page that is no longer needed for a picture.
            const std::optional<std::string> image = find_file("", beside_output(page_name(page, ".png")));
            if (page >= pages_.size() && image && earlier.contains(*image)) remove_sheet(page, "");
        }
    }

    void remove_sheet(std::size_t page, std::string_view prefix) const {
        for (const char* extension : {".png", ".xml"})
            fs::remove(to_path(beside_output(page_name(page, extension, prefix))));
    }

    void write_sheet(std::size_t page, std::string_view png, std::string_view prefix) const {
        AtlasSheet sheet{.images = {{.name = page_name(page, ".png", prefix)}}};
        for (std::size_t i = 0; i < frames_.size(); ++i) {
            const Picture& picture = pictures_[picture_of_frame_[i]];
            if (picture.page == page)
                sheet.frames.emplace_back(frames_[i]).stored = IRect::at(picture.corner, picture.image.size());
        }
        if (page + 1 < pages_.size()) sheet.more_sheets = {page_name(page + 1, ".xml", prefix)};
        write_file(beside_output(sheet.images.front().name), png);
        write_file(page == 0 ? options_.output : beside_output(page_name(page, ".xml", prefix)), write_sparrow(sheet));
    }

    std::string page_name(std::size_t page, std::string_view extension, std::string_view prefix = {}) const {
        const std::string stem = std::string{prefix} + stem_of(options_.output);
        return page == 0 ? format("{}{}", stem, extension) : format("{}-{}{}", stem, page + 1, extension);
    }
    std::string beside_output(const std::string& name) const {
        return to_utf8(to_path(options_.output).parent_path() / to_path(name));
    }

    const PackOptions& options_;
    int margin_;
    // An atlas that could not be loaded is not written.
    Allowance allowed_frames_{max_frames, "frames"};
    Allowance allowed_pixels_{max_sheet_pixels, "pixels in its frames"};
    std::set<std::string> sources_;
    std::map<std::string, std::string> path_of_name_;
    std::vector<AtlasFrame> frames_;
    std::vector<std::size_t> picture_of_frame_;
    std::vector<Picture> pictures_;
    std::unordered_multimap<std::uint64_t, std::size_t> by_hash_;
    std::vector<std::pair<std::string, std::string>> font_files_;
    std::vector<Image> pages_;
};

}  // namespace

PackResult pack(const PackOptions& options) {
    check_options(options);
    try {
        const std::vector<Input> inputs = find_inputs(options);
        Packer packer{options};
        for (std::size_t i = 0; i < inputs.size(); ++i) {
            packer.add(inputs[i]);
            if (options.on_progress) options.on_progress(i + 1, inputs.size(), inputs[i].name);
        }
        return packer.write();
    } catch (const fs::filesystem_error& error) {
        throw Error{to_utf8(error.path1()), 0, error.code().message()};
    }
}

}  // namespace dunlin
