#include "limits.hpp"

namespace dunlin::test {
namespace {

using AtlasLimits = LimitsOf<fuzz::try_atlas>;
using FontLimits = LimitsOf<fuzz::try_font>;
using MapLimits = LimitsOf<fuzz::try_map>;

const std::string page = "sheet.png\nsize:16,16\n";
const std::string frame = "a\nbounds:0,0,1,1\n";

std::string json_atlas(const std::string& meta) {
    return R"({"frames": [{"frame": {"x": 0, "y": 0, "w": 1, "h": 1}}], "image": "sheet.png", )" + meta + "}";
}

TEST_F(AtlasLimits, FramesAndImages) {
    expect_edge(1024, "longer than the limit of 1024 bytes",
                [](int size) { return page + repeated("a", size - 1) + frame; });
    expect_edge(1024, "limit of 1024 images", [](int count) { return repeated("\n" + page + frame, count); });
    expect_edge(16384, "impossible size", [](int side) { return page + frame + format("offsets:0,0,{},1", side); });
    expect_edge(65535, "from 0 to 65535 times", [](int times) {
        return json_atlas(format(R"("frameTags": [{{"name": "t", "from": 0, "to": 0, "repeat": {}}}])", times));
    });
    expect_refused_past(1024, "limit of 1024 sheets", [](int count) {
        std::string names;
        for (int i = 0; i < count; ++i)
            names += format(R"("{}.{}/first",)", repeated("./", i % 32), repeated("/", i / 32 * 2) + "/.");
        return json_atlas(R"("related_multi_packs": [)" + names + R"("first"])");
    });
    expect_refused_past(1 << 17, "limit of 131072 frames", [](int count) { return page + repeated(frame, count); });
}

TEST_F(AtlasLimits, Lines) {
    expect_refused_past(1 << 21, "limit of 2097152 lines",
                        [](int count) { return "size:1\n" + repeated(":\n", count - 1); });
}

TEST_F(AtlasLimits, ThinFramesCountWithTheirBorders) {
    workshop.write("wide.svg", R"(<svg width="8192" height="64"/>)");
    std::string frames;
    for (int i = 0; i < 4200; ++i) frames += format("a\nbounds:{},{},8000,1\n", i / 64, i % 64);
    EXPECT_THAT(refusal("wide.svg\nsize:1,1\n" + frames), HasSubstr("limit of 100663296 pixels in its frames"));
}

TEST_F(AtlasLimits, AHugeSliceOfATinyFrameTakesNoRoom) {
    workshop.lay_out(json_atlas(R"("slices": [{"name": "panel", "keys": [{"center": {"x": 1, "y": 1, "w": 1, "h": 1},
                                   "bounds": {"x": -5, "y": -7, "w": 8000, "h": 8000}}]}])"));
    Assets assets{workshop.assets_options()};
    const Region& region = *assets.pages().find(assets.atlas("first")["panel"]);
    EXPECT_EQ(region.size, (Vec2{8000, 8000}));
    EXPECT_EQ(region.trimmed, (Rect{4, 6, 3, 3}));
}

TEST_F(AtlasLimits, CellsOfAGrid) {
    workshop.write("cells.svg", R"(<svg width="513" height="512"/>)");
    Assets assets{workshop.assets_options()};
    EXPECT_THAT(error_of([&] { assets.grid("cells.svg", {.cell_size = {1, 1}}); }), HasSubstr("limit of 262144 cells"));
}

const std::string common = "common lineHeight=5\n";
const std::string blank_glyph = "char id=65 x=0 y=0 width=0 height=0 xadvance=1\n";

std::string binary_font(char block, int size) {
    std::string bytes = std::string{"BMF\3"} + block;
    for (int shift = 0; shift < 32; shift += 8) bytes += static_cast<char>(size >> shift);
    return bytes + std::string(size, '\1');
}

TEST_F(FontLimits, Counts) {
    expect_edge(256, "limit of 256 pages", [](int count) { return common + blank_glyph + repeated("page\n", count); });
    expect_edge(64, "first:3: there are more than the limit of 64 fields",
                [](int count) { return common + blank_glyph + "info" + repeated(" a=1", count); });
    expect_refused_past(1 << 17, "limit of 131072 glyphs", [](int count) { return binary_font(4, 20 * count); });
    expect_refused_past(1 << 20, "limit of 1048576 kerning", [](int count) { return binary_font(5, 10 * count); });
}

TEST_F(FontLimits, PixelsOfItsPages) {
    workshop.write("page.svg", R"(<svg width="1024" height="512"/>)");
    expect_edge(192, "limit of 100663296 pixels in its images", [](int count) {
        return common +
               numbered("page id={0} file=page.svg\nchar id={0} x=0 y=0 width=1 height=1 xadvance=1 page={0}\n", count);
    });
}

std::string map_of(const std::string& inside) {
    return R"(<map width="1" height="1" tilewidth="8" tileheight="8">)" + inside + "</map>";
}
std::string objects(const std::string& inside) { return "<objectgroup>" + inside + "</objectgroup>"; }
std::string tileset(const std::string& inside) {
    return R"(<tileset firstgid="1" tilewidth="8" tileheight="8"><image source="sheet.png"/>)" + inside + "</tileset>";
}
std::string properties(const std::string& inside) { return "<properties>" + inside + "</properties>"; }
std::string json_map(const std::string& members) {
    return R"({"width": 1, "height": 1, "tilewidth": 8, "tileheight": 8, )" + members + "}";
}

TEST_F(MapLimits, NestingAndNames) {
    expect_edge(32, "groups are nested deeper than the limit of 32",
                [](int depth) { return map_of(repeated("<group>", depth) + repeated("</group>", depth)); });
    expect_edge(32, "properties are nested deeper than the limit of 32", [](int depth) {
        return json_map(R"("properties": {"a": )" + repeated("[", depth) + "1" + repeated("]", depth) + "}");
    });
    expect_edge(1024, "longer than the limit of 1024 bytes",
                [](int size) { return map_of(properties(format(R"(<property name="{}"/>)", repeated("a", size)))); });
    for (int i = 1; i <= 33; ++i)
        workshop.write(format("{}", i), i == 1 ? "<tileset/>" : format(R"(<tileset source="{}"/>)", i - 1));
    expect_edge(32, "deeper than the limit of 32",
                [](int depth) { return map_of(format(R"(<tileset firstgid="1" source="{}"/>)", depth)); });
}

TEST_F(MapLimits, LayersAndCells) {
    expect_refused_past(1 << 14, "limit of 16384 layers",
                        [](int count) { return map_of(repeated("<layer/>", count)); });
    const auto block = [](int x, int width, int height) {
        return map_of(
            format(R"(<layer x="{}" width="{}" height="{}"><data encoding="csv">0</data></layer>)", x, width, height));
    };
    EXPECT_THAT(refusal(block(0, 8192, 8192)), HasSubstr("only 1 tiles"));
    EXPECT_THAT(refusal(block(0, 8192, 8193)), HasSubstr("limit of 67108864 cells"));
    EXPECT_THAT(refusal(block(1, 8192, 8192)), HasSubstr("limit of 67108864 cells")) << "it touches more chunks";
    expect_edge((1 << 20) - 1, "over 1048576 from the origin", [&](int x) { return block(x, 1, 1); });
}

TEST_F(MapLimits, Tilesets) {
    expect_edge(4096, "limit of 4096 tilesets",
                [](int count) { return map_of(repeated(R"(<tileset firstgid="1"/>)", count)); });
    expect_edge((1 << 20) - 1, "from 0 to 1048575",
                [](int id) { return map_of(tileset(format(R"(<tile id="{}"/>)", id))); });
    expect_refused_past(1 << 17, "limit of 131072 tiles",
                        [](int count) { return map_of(tileset(repeated(R"(<tile id="0"/>)", count))); });
    expect_edge(16, "limit of 16777216 bytes of tilesets", [](int uses) {
        return map_of(repeated(R"(<tileset firstgid="1" source="second"/>)", uses)) + "\n====\n<tileset/>" +
               repeated(" ", (1 << 20) - 10);
    });
    for (int i = 0; i <= 128; ++i) {
        workshop.write(format("{}.tsx", i), tileset(""));
        workshop.write(format("{}.tx", i),
                       format(R"(<template><tileset source="{}.tsx"/><object gid="1"/></template>)", i));
    }
    expect_edge(128, "limit of 128 tilesets",
                [](int count) { return map_of(objects(numbered(R"(<object template="{0}.tx"/>)", count))); });
}

TEST_F(MapLimits, WhatObjectsTakeFromTemplatesAndTilesCountsEachTime) {
    expect_edge(31, "limit of 33554432 points and characters", [](int uses) {
        return map_of(objects(repeated(R"(<object template="second"/>)", uses))) +
               format("\n====\n<template><object name='{}'/></template>", repeated("a", 1 << 20));
    });
    // The tile's 1023 shapes, and 1024 for each use.
    expect_refused_past(511, "limit of 524288 objects", [](int uses) {
        return map_of(tileset(R"(<tile id="0">)" + objects(repeated("<object/>", 1023)) + "</tile>") +
                      objects(repeated(R"(<object gid="1"/>)", uses)));
    });
}

TEST_F(MapLimits, AnImageCountsForEachWayThatItIsCut) {
    workshop.write("large.svg", R"(<svg width="2048" height="2048"/>)");
    // The margins leave no room for a tile, which keeps this quick.
    const std::string entry =
        R"(<tileset firstgid="1" tilewidth="8" tileheight="8" margin="2048" spacing="{0}"><image source="large.svg"/></tileset>)";
    expect_edge(24, "limit of 100663296 pixels in the map's",
                [&](int count) { return map_of(numbered(entry, count)); });
}

TEST_F(MapLimits, Properties) {
    expect_refused_past(1 << 19, "limit of 524288 properties",
                        [](int count) { return map_of(properties(repeated("<property/>", count))); });
}

TEST_F(MapLimits, ListsAndFiles) {
    expect_refused_past(1 << 19, "limit of 524288 items", [](int count) {
        return json_map(R"("properties": {"a": [0)" + repeated(",0", count - 1) + "]}");
    });
    // A name with so many parts is not even looked for, which keeps this quick.
    const std::string property = R"(<property type="file" value="{0})" + repeated("/a", 64) + R"("/>)";
    expect_refused_past(1 << 14, "limit of 16384 files",
                        [&](int count) { return map_of(properties(numbered(property, count))); });
}

/// What loading something writes to the log.
template <typename Load>
std::string log_of(Load load) {
    testing::internal::CaptureStderr();
    const std::string error = error_of(load);
    return testing::internal::GetCapturedStderr() + error;
}

TEST_F(FontLimits, AFileThatEndsBeforeItsCountIsWarnedOf) {
    const auto log = [this](const std::string& lines) {
        return log_of([&] { fuzz::try_font(workshop, common + lines); });
    };
    const std::string pair = "kerning first=65 second=65 amount=1\n";
    EXPECT_THAT(log("chars count=2\n" + blank_glyph),
                HasSubstr("first: it may be cut short: it ends after 1 of its 2 'char'"));
    EXPECT_THAT(log(blank_glyph + "kernings count=3\n" + pair), HasSubstr("after 1 of its 3 'kerning'"));
    EXPECT_EQ(log("chars count=2\n" + blank_glyph + "kernings count=1\n" + pair), "(no error)");
    EXPECT_EQ(log("chars count=1\n" + blank_glyph + blank_glyph), "(no error)");
}

TEST_F(AtlasLimits, ALibgdxFileThatEndsInTheMiddleOfSomethingIsWarnedOf) {
    const auto log = [this](const std::string& lines) {
        return log_of([&] { fuzz::try_atlas(workshop, page + lines); });
    };
    const std::string older = "b\nxy:0,0\nsize:1,1\n";
    EXPECT_THAT(log(frame + "\ngrey.png\nsize:4,4\n"),
                HasSubstr("first: it may be cut short: it ends in the middle of 'grey.png'"));
    EXPECT_THAT(log(older + "index:-1\n" + older), HasSubstr("in the middle of 'b'"));
    EXPECT_EQ(log(older + older), "(no error)");
    EXPECT_EQ(log(frame + "index:1\n" + frame), "(no error)");
}

}  // namespace
}  // namespace dunlin::test
