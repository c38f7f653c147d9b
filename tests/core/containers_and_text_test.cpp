#include <gmock/gmock.h>

#include <filesystem>

#include "dunlin/core/callback.hpp"
#include "dunlin/core/file.hpp"
#include "dunlin/core/format.hpp"
#include "dunlin/core/pool.hpp"
#include "dunlin/core/switches.hpp"
#include "dunlin/core/text.hpp"
#include "support/allocations.hpp"
#include "support/files.hpp"

namespace dunlin::test {
namespace {

using namespace std::literals;
using testing::ElementsAre;
using testing::HasSubstr;

TEST(Pool, AStaleHandleNeverNamesALaterItem) {
    Pool<int> pool;
    EXPECT_EQ(pool.find({}), nullptr);
    const auto first = pool.add(1);
    pool.remove(first);
    const auto second = pool.add(2);
    pool.remove(first);
    EXPECT_EQ(second.index, first.index);
    EXPECT_EQ(pool.find(first), nullptr);
    EXPECT_EQ(pool.find({}), nullptr);
    EXPECT_EQ(*pool.find(second), 2);
    EXPECT_EQ(pool.size(), 1U);
}

TEST(Pool, IsVisitedWithOrWithoutHandlesAndWhenConst) {
    Pool<int> pool;
    for (const int item : {1, 2, 3}) pool.add(item);
    pool.for_each([](int& item) { item *= 10; });
    pool.for_each([&](Handle<int> id, int item) {
        if (item == 20) pool.remove(id);
    });
    std::vector<int> seen;
    std::as_const(pool).for_each([&](auto& item) {
        static_assert(std::is_same_v<decltype(item), const int&>);
        seen.push_back(item);
    });
    EXPECT_EQ(seen, (std::vector{10, 30}));
}

TEST(Pool, ItemsStayPutAndFreedSlotsAreReused) {
    Pool<int> pool;
    const auto first = pool.add(0);
    const int* address = pool.find(first);
    for (int i = 1; i < 1000; ++i) pool.add(i);
    EXPECT_EQ(pool.find(first), address);
    pool.for_each([&](auto id, int value) {
        if (value % 2 == 1) pool.remove(id);
    });
    EXPECT_EQ(pool.size(), 500U);
    const AllocationCount allocations;
    for (int i = 0; i < 500; ++i) pool.add(i);
    EXPECT_EQ(allocations.value(), 0U);
}

TEST(Callback, OwnsItsCapturesWithoutAllocating) {
    const auto shared = std::make_shared<int>(5);
    const AllocationCount allocations;
    Callback<int(int)> first = [shared, calls = 0](int x) mutable { return *shared + x + calls++; };
    EXPECT_EQ(first(1), 6);
    Callback<int(int)> second = std::move(first);
    EXPECT_EQ(second(1), 7);
    EXPECT_EQ(shared.use_count(), 2);
    second = {};
    EXPECT_FALSE(second);
    EXPECT_EQ(shared.use_count(), 1);
    EXPECT_EQ(allocations.value(), 0U);
}

TEST(Switches, ChangesWaitForApply) {
    Switches switches;
    const Switch& culling = switches.add("culling", "");
    const Switch& speed = switches.add({.name = "speed", .kind = Switch::Kind::number, .highest = 4});
    const Switch& mode = switches.add({.name = "mode", .kind = Switch::Kind::choice, .choices = {"a", "b"}});
    switches.turn("all", false);
    switches.set("speed", "2.5");
    switches.set("mode", "b");
    EXPECT_TRUE(culling.on());
    EXPECT_THAT(switches.apply(), ElementsAre(&culling, &speed));
    EXPECT_EQ(culling.text() + speed.text() + mode.text(), "off2.5b");
    EXPECT_TRUE(switches.apply().empty());

    EXPECT_THAT(error_of([&] { switches.turn("culing", true); }), HasSubstr("did you mean 'culling'"));
    EXPECT_THAT(error_of([&] { switches.set("speed", "5"); }), HasSubstr("from 0 to 4"));
    EXPECT_THAT(error_of([&] { switches.set("mode", "c"); }), HasSubstr("one of a, b"));
    EXPECT_THAT(error_of([&] { switches.add("mode", ""); }), HasSubstr("taken"));
}

TEST(Format, FillsFieldsAndRefusesBadPatterns) {
    EXPECT_EQ(format("{} {:.2f} {:>3} {} {:x} {{}}", -1, 0.126, "a"s, true, 255U), "-1 0.13   a true ff {}");
    EXPECT_EQ(format("{} {}", 0.1F, std::uint8_t{7}), "0.1 7");
    EXPECT_THAT(error_of([] { format("{", 1); }), HasSubstr("bad format pattern"));
    EXPECT_THAT(error_of([] { format("{:.2f}", "text"); }), HasSubstr("bad format pattern"));
    EXPECT_STREQ(Error("a.xml", 3, "bad").what(), "a.xml:3: bad");
    EXPECT_STREQ(Error("a.xml", 0, "bad").what(), "a.xml: bad");
}

TEST(ShortText, AllocatesNothingAndIsCutBetweenCharacters) {
    const std::string padding(126, 'a');
    const AllocationCount allocations;
    EXPECT_TRUE(ShortText("Score {:06}", 42) == "Score 000042"sv);
    EXPECT_TRUE(ShortText("{}世", padding) == std::string_view{padding});
    EXPECT_EQ(std::string_view{ShortText("{}bc", padding)}.size(), 127U);
    EXPECT_EQ(allocations.value(), 0U);
    EXPECT_EQ(std::string_view{ShortText("\xFF{}{}", padding, padding)}.size(), 127U) << "an early bad byte";
}

TEST(Text, DecodesUtf8AndReplacesEachBadByte) {
    std::string_view text = "aé世\U0001F600\xC0\x80\xED\xA0\x80z\xE4\xB8";
    std::u32string found;
    while (!text.empty()) found += take_character(text);
    EXPECT_EQ(found, U"aé世\U0001F600\uFFFD\uFFFD\uFFFD\uFFFD\uFFFDz\uFFFD\uFFFD");
    EXPECT_EQ(first_characters("a世界", 2), "a世");
    EXPECT_EQ(first_characters("a世界", 9), "a世界");
}

TEST(Text, SplitsTrimsAndJoins) {
    std::string_view text = "a,,b";
    EXPECT_EQ(take_until(text, ','), "a");
    EXPECT_EQ(take_until(text, ','), "");
    EXPECT_EQ(take_until(text, ','), "b");
    EXPECT_TRUE(text.empty());
    EXPECT_EQ(trimmed(" \ta b\r\n"), "a b");
    EXPECT_EQ(trimmed("  "), "");
    EXPECT_EQ(lowercase("AbÉ"), "abÉ");
    EXPECT_EQ(join(std::array{""s, "b"s}, ", "), ", b");
}

TEST(Text, ParsesOnlyWholeFiniteNumbers) {
    EXPECT_EQ(parse_number(" +1.5e2 "), 150);
    EXPECT_EQ(parse_number("-.5"), -0.5);
    for (const char* bad : {"", "+", "+-1", "1x", "1,5", "nan", "inf", "1e999", "0x10"})
        EXPECT_FALSE(parse_number(bad)) << bad;
    EXPECT_EQ(parse_size("1280X720", 4096), (IVec2{1280, 720}));
    for (const char* bad : {"", "5", "5x", "0x5", "5x4097", "1.5x2", "1x2x3"})
        EXPECT_FALSE(parse_size(bad, 4096)) << bad;
}

TEST(Text, NaturalOrderIsATotalOrderByValue) {
    const std::array sorted{"", "2", "a", "a-", "a01", "a1", "a1b", "a2", "a10", "a99999999999999999999999", "ab"};
    for (std::size_t i = 0; i < sorted.size(); ++i) {
        for (std::size_t j = 0; j < sorted.size(); ++j)
            EXPECT_EQ(natural_less(sorted[i], sorted[j]), i < j) << sorted[i] << " and " << sorted[j];
    }
}

TEST(File, RoundTripsAndNamesWhatFailed) {
    const TempFolder folder;
    folder.write("é.bin", "longer content");
    EXPECT_EQ(read_file(folder.write("é.bin", "a\0\r\n"sv)), "a\0\r\n"sv);
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator{folder.path()}, {}), 1);
    EXPECT_EQ(read_file(folder.write("empty", "")), "");
    EXPECT_THAT(error_of([&] { read_file(folder / "none"); }), HasSubstr("none: cannot be read"));
    EXPECT_THAT(error_of([&] { read_file(folder.path()); }), HasSubstr("cannot be read"));
    EXPECT_THAT(error_of([&] { write_file(folder / "no/file", "x"); }), HasSubstr("no/file: cannot be written"));
    std::filesystem::resize_file(folder / "empty", max_file_size + 1);
    EXPECT_THAT(error_of([&] { read_file(folder / "empty"); }), HasSubstr("256 MiB"));
}

TEST(File, DecodesEveryMarkedEncoding) {
    EXPECT_EQ(decode_text("\xEF\xBB\xBFz世"), "z世");
    EXPECT_EQ(decode_text("\xFF\xFEz\0\x16\x4E\x3D\xD8\x00\xDE"s), "z世\U0001F600");
    EXPECT_EQ(decode_text("\xFE\xFF\0z\x4E\x16"s), "z世");
    EXPECT_EQ(decode_text("\xFF\xFE"), "");
    std::string wide = "\xFF\xFE";
    std::string narrow;
    for (int length = 1; length < 70; ++length)
        ASSERT_EQ(decode_text(wide += "\x16\x4E"), narrow += "世") << "UTF-8 that outgrows its UTF-16";
    EXPECT_THROW(decode_text("\xFF\xFEz\0y"s), Error);
    EXPECT_THROW(decode_text("\xFF\xFE\x3D\xD8z\0\0\xDE"s), Error) << "halves of a pair";
}

TEST(CheckDeathTest, AbortsInDebugBuildsAndCostsNothingOtherwise) {
    int evaluations = 0;
    DUNLIN_CHECK(++evaluations > 0, "this holds");
#ifdef NDEBUG
    EXPECT_EQ(evaluations, 0);
#else
    EXPECT_EQ(evaluations, 1);
    EXPECT_DEATH(Callback<void()>{}(), "check failed: an empty Callback");
#endif
}

}  // namespace
}  // namespace dunlin::test
