#include <SDL_image.h>

#include <nlohmann/json.hpp>
#include <pugixml.hpp>

#include "cases.hpp"
#include "dunlin/asset/assets.hpp"
#include "dunlin/core/error.hpp"
#include "dunlin/core/file.hpp"
#include "dunlin/core/format.hpp"
#include "dunlin/core/random.hpp"
#include "machine.hpp"
#include "sample_files.hpp"
#include "sdl_screen.hpp"

namespace dunlin::bench {
namespace {

std::string two_bytes(int value) { return little_endian(value, 2); }

std::string as_tga(const Image& image) {
    std::string bytes = std::string{"\0\0\2", 3} + std::string(9, '\0') + two_bytes(image.size().x) +
                        two_bytes(image.size().y) + "\x20\x28";
    for (const Pixel pixel : image.pixels()) {
        for (const std::uint8_t channel : {pixel.b, pixel.g, pixel.r, pixel.a}) bytes += static_cast<char>(channel);
    }
    return bytes;
}

// 128 greys. Clearing the code table in every block keeps each code one byte long.
std::string as_gif(const Image& image) {
    const std::string size = two_bytes(image.size().x) + two_bytes(image.size().y);
    std::string bytes = "GIF89a" + size + std::string{"\xf6\0\0", 3};
    for (int grey = 0; grey < 256; grey += 2) bytes.append(3, static_cast<char>(grey));
    bytes += std::string{",\0\0\0\0", 5} + size + std::string{"\0\7", 2};
    for (std::span<const Pixel> left = image.pixels(); !left.empty();) {
        const std::size_t count = std::min<std::size_t>(left.size(), 120);
        bytes += {static_cast<char>(count + 1), '\x80'};
        for (const Pixel pixel : left.first(count)) bytes += static_cast<char>(pixel.r / 2);
        left = left.subspan(count);
    }
    return bytes + std::string{"\1\x81\0;", 4};
}

std::string as_svg(int side) {
    Random random{1};
    std::string text = format(R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{0}">)", side);
    for (int i = 0; i < 100; ++i) {
        text += format(R"(<circle cx="{}" cy="{}" r="{}" fill="#{:06x}"/>)", random.below(side), random.below(side),
                       side / 16, random.below(1 << 24));
    }
    return text + "</svg>";
}

std::string write_image(const Scratch& scratch, std::string_view kind, int side) {
    const std::string name = format("image.{}", kind);
    Image image = painting({side, side});
    if (kind == "TGA") return scratch.write(name, as_tga(image));
    if (kind == "GIF") return scratch.write(name, as_gif(image));
    if (kind == "SVG") return scratch.write(name, as_svg(side));
    std::string path = scratch.path(name);
    const SdlSurface surface = owned(
        SDL_CreateRGBSurfaceWithFormatFrom(image.pixels().data(), side, side, 32, 4 * side, SDL_PIXELFORMAT_RGBA32));
    // As other programs write them. Dunlin's own are quicker to read.
    if (kind == "PNG") IMG_SavePNG(surface.get(), path.c_str());
    if (kind == "BMP") SDL_SaveBMP(surface.get(), path.c_str());
    if (kind == "JPEG") IMG_SaveJPG(surface.get(), path.c_str(), 90);
    return path;
}

void add_image_case(const Table& table, std::string_view kind, int side) {
    const std::string work = format("load a {0}x{0} {1}", side, kind);
    if (!table.wants(work)) return;
    const Scratch scratch;
    const std::string path = write_image(scratch, kind, side);
    const auto by_sdl = [&] {
        const SdlSurface loaded = owned(IMG_Load(path.c_str()));
        if (loaded->format->BytesPerPixel != 4)
            owned(SDL_ConvertSurfaceFormat(loaded.get(), SDL_PIXELFORMAT_RGBA32, 0));
    };
    table.compare(work, "SDL2_image, not premultiplied", [&] { load_image(path); }, by_sdl);
}

/// A list of 16x16 frames. `frame` takes the frame's number, x and y.
struct ListFormat {
    std::string_view name{};
    std::string_view file{};
    std::string_view head{};
    std::string_view frame{};
    std::string_view between{};
    std::string_view tail{};
};

constexpr std::array list_formats{
    ListFormat{"TexturePacker atlas", "list.json", R"({"meta": {"image": "sheet.png"}, "frames": {)",
               R"("walk_{}.png": {{"frame": {{"x": {}, "y": {}, "w": 16, "h": 16}}, "trimmed": true, )"
               R"("spriteSourceSize": {{"x": 2, "y": 2, "w": 16, "h": 16}}, "sourceSize": {{"w": 20, "h": 20}}}})",
               ",\n", "}}"},
    ListFormat{"Aseprite atlas", "list.json",
               R"({"meta": {"app": "https://www.aseprite.org/", "image": "sheet.png"}, "frames": [)",
               R"({{"filename": "walk {}", "frame": {{"x": {}, "y": {}, "w": 16, "h": 16}}, "duration": 100}})", ",\n",
               "]}"},
    ListFormat{"Sparrow atlas", "list.xml", R"(<TextureAtlas imagePath="sheet.png">)",
               R"(<SubTexture name="walk_{}" x="{}" y="{}" width="16" height="16"/>)", "\n", "</TextureAtlas>"},
    ListFormat{"libGDX atlas", "list.atlas", "sheet.png\nfilter: Linear, Linear\n", "walk_{}\n  bounds: {}, {}, 16, 16",
               "\n", "\n"},
    ListFormat{"Cocos atlas", "list.plist", R"(<plist version="1.0"><dict><key>frames</key><dict>)",
               "<key>walk_{}</key><dict><key>frame</key><string>{{{{{},{}}},{{16,16}}}}</string><key>offset</key>"
               "<string>{{0,0}}</string><key>sourceSize</key><string>{{16,16}}</string></dict>",
               "\n",
               "</dict><key>metadata</key><dict><key>format</key><integer>2</integer><key>textureFileName</key>"
               "<string>sheet.png</string></dict></dict></plist>"},
    ListFormat{"BMFont", "list.fnt",
               "info face=\"Sample\" size=16\ncommon lineHeight=16 base=13 pages=1\npage id=0 file=\"sheet.png\"\n",
               "char id={} x={} y={} width=16 height=16 xoffset=0 yoffset=0 xadvance=16 page=0", "\n", "\n"},
};

std::string write_list(const Scratch& scratch, const ListFormat& kind, int frames) {
    constexpr int side = 16;
    constexpr int columns = 100;
    Image image{IVec2{columns, (frames + columns - 1) / columns} * side};
    std::string list{kind.head};
    for (int i = 0; i < frames; ++i) {
        const IVec2 corner = IVec2{i % columns, i / columns} * side;
        image.paste(Image{{side - 2, side - 2}, rgb(static_cast<std::uint32_t>(i) * 40503U)}, corner + IVec2{1, 1});
        list.append(i == 0 ? "" : kind.between).append(format(kind.frame, 32 + i, corner.x, corner.y));
    }
    save_png(scratch.path("sheet.png"), image);
    return scratch.write(kind.file, list.append(kind.tail));
}

void add_list_case(const Table& table, const ListFormat& kind, int frames) {
    const std::string work = format("load {} frames of a {}", frames, kind.name);
    if (!table.wants(work)) return;
    const Scratch scratch;
    const std::string path = write_list(scratch, kind, frames);
    const auto load = [&] {
        Assets assets;
        if (path.ends_with(".fnt")) {
            assets.font(path);
        } else if (std::ssize(assets.atlas(path).frames()) != frames) {
            throw Error{format("{}: frames were lost", work)};
        }
    };
    // What any loader must do before it has a single sprite.
    const auto parse_and_decode = [&] {
        load_image(scratch.path("sheet.png"));
        const std::string text = read_file(path);
        if (text.starts_with('{')) std::ignore = nlohmann::json::parse(text);
        if (text.starts_with('<')) pugi::xml_document{}.load_string(text.c_str());
    };
    table.compare(work, std::array{Side{"Dunlin", load},
                                   as_baseline("only parsing it and decoding its PNG", {.run = parse_and_decode})});
}

}  // namespace

void add_loading_cases(const Table& table) {
    for (const std::string_view kind : {"PNG", "JPEG", "BMP", "TGA", "GIF", "SVG"})
        add_image_case(table.detail(kind != "PNG"), kind, 1024);
    add_image_case(table.detail(), "PNG", 64);
    for (const ListFormat& kind : list_formats) add_list_case(table.detail(&kind != list_formats.data()), kind, 10'000);
    for (const int frames : {100, 40'000}) add_list_case(table.detail(), list_formats[0], frames);
    table.detail().compare("load a TrueType font",
                           std::array{Side{"Dunlin", [] { Assets{}.font(DUNLIN_BENCH_FONT); }},
                                      as_baseline("only reading it", {.run = [] { read_file(DUNLIN_BENCH_FONT); }})});
}

}  // namespace dunlin::bench
