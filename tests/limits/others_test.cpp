#include <filesystem>

#include "dunlin/app/store.hpp"
#include "dunlin/asset/file_kind.hpp"
#include "dunlin/core/file.hpp"
#include "dunlin/nav/nav_grid.hpp"
#include "dunlin/world/bullets.hpp"
#include "limits.hpp"

namespace dunlin::test {
namespace {

using FileLimits = LimitsOf<fuzz::try_atlas>;
using PatternLimits = LimitsOf<fuzz::try_pattern>;
using GridLimits = LimitsOf<fuzz::try_grid>;
using ReplayLimits = LimitsOf<fuzz::try_replay>;
using SaveLimits = LimitsOf<fuzz::try_save>;
using SmallLimits = LimitsOf<fuzz::try_small>;

std::string words(std::initializer_list<int> values) {
    std::string bytes;
    for (const int value : values) bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
    return bytes;
}

// The zeros take no room on the disk.
std::string padded_file(const fuzz::Workshop& workshop, std::string_view start, std::size_t size) {
    std::string path = workshop.write("padded", start);
    std::filesystem::resize_file(std::u8string{path.begin(), path.end()}, size);
    return path;
}

TEST_F(FileLimits, Size) {
    Assets assets{workshop.assets_options()};
    EXPECT_THAT(error_of([&] { read_file(padded_file(workshop, "", max_file_size + 1)); }),
                HasSubstr("limit of 256 MiB"));
    const std::string text = padded_file(workshop, "\xFF\xFE", (64 << 20) + 1);
    EXPECT_THAT(error_of([&] { assets.atlas(text); }), HasSubstr("padded: is larger than the limit of 64 MiB"));
    EXPECT_THAT(error_of([&] { assets.font(text); }), HasSubstr("padded: is larger than the limit of 64 MiB"));
    EXPECT_THAT(error_of([&] { assets.pattern(text); }), HasSubstr("larger than 16 MiB"));
}

TEST_F(FileLimits, Images) {
    const auto image = [this](int width, int height) {
        return error_of(
            [&] { load_image(workshop.write("a.svg", format("<svg width='{}' height='{}'/>", width, height))); });
    };
    EXPECT_EQ(image(16384, 1), "(no error)");
    EXPECT_THAT(image(16385, 1), HasSubstr("16384 pixels a side"));
    EXPECT_THAT(image(8192, 8193), HasSubstr("67108864 in all"));
}

TEST_F(FileLimits, Trees) {
    const auto kind = [this](const std::string& text) {
        return error_of([&] { kind_of_file(workshop.write("a", text)); });
    };
    const auto nested = [](int depth) {
        return R"({"frames": )" + repeated("[", depth - 1) + repeated("]", depth - 1) + "}";
    };
    EXPECT_EQ(kind(nested(128)), "(no error)");
    EXPECT_THAT(kind(nested(129)), HasSubstr("nested deeper than the limit of 128"));
    EXPECT_THAT(kind(repeated("<a b=''/>", 2'000'000) + "<a/>"), HasSubstr("limit of 4000000 XML tags and attributes"));
    EXPECT_THAT(kind("{" + repeated(R"("":0,)", 1 << 21)), HasSubstr("limit of 2097152 JSON keys"));
}

TEST_F(FileLimits, JsonValues) {
    const std::string path = workshop.write("a", R"({"":[)" + repeated("0,", (1 << 24) + 1));
    EXPECT_THAT(error_of([&] { kind_of_file(path); }), HasSubstr("limit of 16777216 JSON values"));
}

std::string top(const std::string& commands, const std::string& others = {}) {
    return "<bulletml><action label='top'>" + commands + "</action>" + others + "</bulletml>";
}
std::string wait(const std::string& ticks) { return "<wait>" + ticks + "</wait>"; }
std::string repeat(int times, const std::string& commands) {
    return format("<repeat><times>{}</times><action>{}</action></repeat>", times, commands);
}
/// Actions "0" to "`length`", of which each calls the next from inside `repeats` repeats, and the last waits.
std::string chain(int length, int repeats) {
    std::string actions;
    for (int i = 0; i < length; ++i) {
        std::string call = format("<actionRef label='{}'/>", i + 1);
        for (int depth = 0; depth < repeats; ++depth) call = repeat(1, call);
        actions += format("<action label='{}'>{}</action>", i, call);
    }
    return actions + format("<action label='{}'>{}</action>", length, wait("99"));
}
const std::string call_chain = "<actionRef label='0'/>";

TEST_F(PatternLimits, AtLoading) {
    expect_edge(4096, "longer than 4096 characters", [](int size) { return top(wait(repeated("0", size))); });
    expect_edge(64, "more than 64 deep", [](int depth) { return top(wait(repeated("-", depth) + "1")); });
    expect_edge(128, "more than 128 deep",
                [](int depth) { return top(repeated("<action>", depth - 1) + repeated("</action>", depth - 1)); });
    expect_edge(1024, "limit of 1024 top actions",
                [](int count) { return top("", repeated("<action label='top'/>", count - 1)); });
    // Starting the top action is a reference too.
    expect_edge(128, "limits are 128 references", [](int depth) { return top(call_chain, chain(depth - 2, 0)); });
    expect_edge(40, "4096 parameters and repeats", [](int length) { return top(call_chain, chain(length, 100)); });
}

TEST_F(PatternLimits, WhilePlaying) {
    const auto play = [](const std::string& text) {
        BulletPool pool;
        PatternRunner runner{pool};
        runner.start(Pattern::from_bytes(text));
        return error_of([&] { runner.advance({}, {}); });
    };
    const std::string fire = "<fire><bullet/></fire>";
    EXPECT_THAT(play(top(repeat(200'001, fire))), HasSubstr("more than 200000 bullets in one frame"));
    EXPECT_THAT(play(top(repeat(10'000'001, ""))), HasSubstr("runs without end"));
    EXPECT_THAT(play(top(repeat(2000, "<fire><bullet>" + call_chain + "</bullet></fire>"), chain(21, 100))),
                HasSubstr("the limit is 8000000 slots"));
    EXPECT_THAT(refusal(top(repeat(501, fire))), HasSubstr("500 bullets already in play"));
}

TEST_F(GridLimits, Size) {
    expect_edge(NavGrid::max_side, "from 1 to 32000", [](int width) {
        return format("width {}\nheight 1\nmap\n{}\n====\nversion 1", width, repeated(".", width));
    });
    EXPECT_THAT(refusal(format("width 16384\nheight {}\nmap\n", NavGrid::max_cells / 16384 + 1)),
                HasSubstr(format("first:3: there are more than the limit of {} cells", NavGrid::max_cells)));
}

TEST_F(ReplayLimits, Counts) {
    const auto header = [](int rate, int width) { return words({0, 0, 0, 0, rate, width, 1}); };
    const std::string nothing_more = words({0, 0, 0, 0, 0});
    const std::string start = header(60, 1) + words({0, 0});
    expect_edge(10'000, "tick rate of 10001", [&](int rate) { return header(rate, 1) + nothing_more; });
    expect_edge(65'536, "size of 65537x1", [&](int width) { return header(60, width) + nothing_more; });
    expect_edge(1024, "flags, and the limit is 1024",
                [&](int count) { return header(60, 1) + words({count}) + repeated(words({0}), count + 4); });
    expect_refused_past(1 << 24, "ticks, and the limit is 16777216", [&](int count) { return start + words({count}); });
    expect_refused_past(1 << 16, "in one tick, and the limit is 65536",
                        [&](int count) { return start + words({2, 0, count}); });
    expect_refused_past(1 << 23, "events, and the limit is 8388608", [&](int count) {
        return start + words({130}) + repeated("..", 130) + repeated(words({1 << 16}), 128) +
               words({count - (1 << 23)});
    });
    expect_refused_past(1 << 16, "flips, and the limit is 65536", [&](int count) { return start + words({0, count}); });
    expect_refused_past(1 << 16, "answers, and the limit is 65536",
                        [&](int count) { return start + words({0, 0, count}); });
    expect_refused_past(250 << 20, "bytes, and the limit is 262144000",
                        [](int size) { return "DUNLINRP" + words({1, size}); });
}

TEST_F(SaveLimits, WhatCouldNotBeLoadedIsNotSaved) {
    const auto problem = [](const SaveData& data) {
        Store store;
        return store.save("a", data) ? "saved" : store.take_problems().at(0).text;
    };
    SaveData nested = 1;
    for (int depth = 0; depth < 100; ++depth) nested = SaveData::List(1, nested);
    EXPECT_EQ(problem(nested), "saved");
    EXPECT_THAT(problem(SaveData::List(1, nested)), HasSubstr("deeper than the limit of 100"));
    EXPECT_THAT(problem(SaveData::List(2'000'001)), HasSubstr("limit of 2000000 keys and values"));
    EXPECT_THAT(error_of([] { Store{}.load(repeated("a", 65)); }), HasSubstr("from 1 to 64 bytes"));
}

TEST_F(SaveLimits, AnEditedFile) {
    expect_refused_past(2'000'000, "limit of 2000000 keys and values", [](int count) {
        return R"({"format": 1, "version": 1, "data": [0)" + repeated(",0", count - 1) + "]}";
    });
}

TEST_F(SmallLimits, BindingsAndTranslations) {
    const std::string start = "dunlin-bindings 1\n";
    expect_edge(256, "at most 256 actions", [&](int count) { return start + numbered("a{0} =\n", count - 6); });
    expect_edge(32, "at most 32 controls", [&](int count) { return start + "up = a" + repeated(",a", count - 1); });
    expect_edge(64, "longer than the limit of 64 bytes",
                [](int size) { return format(R"({{"a": {{"{}": "b"}}}})", repeated("z", size)); });
}

/// The start of a WAV file whose data chunk claims to be as long as one can be.
std::string wav(int channels, int rate, int bits) {
    return "RIFF" + words({-1}) + "WAVEfmt " +
           words({16, channels << 16 | 1, rate, 0, bits << 16 | channels * bits / 8}) + "data" + words({-1});
}

TEST_F(SmallLimits, Sounds) {
    expect_edge(2, "3 channels", [](int channels) { return wav(channels, 8000, 8) + "123456"; });
    expect_edge(384'000, "between 1000 and 384000", [](int rate) { return wav(1, rate, 8) + "123456"; });
    expect_refused_past(1 << 26, "limit of 67108864 samples",
                        [](int count) { return wav(1, 8000, 8) + std::string(count, '\0'); });
}

TEST_F(SmallLimits, Scores) {
    const std::string organ = "instrument organ\nsine\n";
    const std::string sound = organ + "chord C C4\nsound a.wav tempo=2000 beat=16\n";
    expect_edge(1 << 20, "limit of 1 MiB", [](int size) { return repeated(" ", size); });
    expect_edge(32, "limit of 32 layers", [&](int count) { return organ + repeated("sine\n", count - 1); });
    expect_edge(16, "limit of 16 notes", [](int count) { return "chord C" + repeated(" C4", count); });
    expect_edge(1024, "limit of 1024 chords",
                [&](int count) { return sound + "chords" + repeated(" C", count) + "\npart organ 1"; });
    expect_edge(4096, "limit of 4096 parts", [&](int count) { return sound + repeated("part organ x\n", count); });
    expect_edge(10, "limit of 1000000 notes",
                [&](int parts) { return sound + repeated("part organ [ [ x ]*100 ]*1000\n", parts); });
    expect_edge(100'000, "and 100000 notes",
                [&](int count) { return sound + "part organ x" + repeated("+x", count - 1); });
    expect_edge(2400, "at most 600 seconds",
                [&](int steps) { return organ + format("sound a.wav\npart organ x:{}", steps); });
}

}  // namespace
}  // namespace dunlin::test
