#include <cstdlib>
#include <filesystem>

#include "dunlin/core/file.hpp"
#include "dunlin/core/text.hpp"
#include "patterns/range.hpp"
#include "support/files.hpp"

namespace dunlin::test {
namespace {

using testing::HasSubstr;

std::string fault(const std::string& commands, const std::string& others = {}) {
    return error_of([&] { Range{top(commands, others)}.run(30); });
}

std::string times(int count, std::string_view text) {
    std::string result;
    for (; count > 0; --count) result += text;
    return result;
}

/// Actions "0" to `length`, each of which calls the next `calls` times.
std::string chain(int length, int calls) {
    std::string actions = action("", format("{}", length));
    for (int link = 0; link < length; ++link)
        actions += action(times(calls, call(format("{}", link + 1))), format("{}", link));
    return actions;
}

TEST(PatternFiles, ReproduceTheReferenceTable) {
    const char* corpus = std::getenv("DUNLIN_CORPUS");
    const std::string folder = "/usr/share/games/noiz2sa/";
    if (corpus == nullptr || !std::filesystem::exists(folder)) GTEST_SKIP() << "needs DUNLIN_CORPUS and noiz2sa-data";
    const std::string table = read_file(format("{}/bulletml-expected.tsv", corpus));
    std::string_view rest = table;
    take_until(rest, '\n');
    int rows = 0;
    for (; !trimmed(rest).empty(); ++rows) {
        std::string_view row = take_until(rest, '\n');
        take_until(row, '\t');
        const std::string name{take_until(row, '\t')};
        SCOPED_TRACE(name);
        const auto next = [&row] { return parse_number(take_until(row, '\t')).value(); };
        Range range{Pattern::load(folder + name), {.fixed_random = 0.5}};
        EXPECT_EQ(range.run(300).runner.fired(), next());
        EXPECT_EQ(range.pool.size(), next());
        double across = 0;
        double down = 0;
        for (std::size_t index = 0; index < range.pool.size(); ++index) {
            across += std::abs(range.pool.position(index).x);
            down += std::abs(range.pool.position(index).y);
        }
        const double tolerance = 0.01 + 0.0001 * (across + down);
        EXPECT_NEAR(across, next(), tolerance);
        EXPECT_NEAR(down, next(), tolerance);
    }
    EXPECT_EQ(rows, 73);
}

TEST(PatternFiles, OfTheDemoFireAndEndWithinFourSeconds) {
    for (const char* name : {"bloom", "fan", "ring", "spiral", "storm"}) {
        for (const double rank : {0.2, 0.5, 0.8}) {
            SCOPED_TRACE(format("{} at {}", name, rank));
            Range range{Pattern::load(format("{}/{}.xml", DUNLIN_PATTERNS, name)), {.rank = rank}};
            EXPECT_TRUE(range.run(90).runner.active(range.emitter));
            EXPECT_FALSE(range.run(151).runner.active(range.emitter));
            EXPECT_THAT(range.speeds(), testing::Each(testing::AllOf(testing::Ge(1.5), testing::Le(4))));
            EXPECT_GE(range.pool.size(), 8);
        }
    }
}

TEST(PatternFiles, LoadAsWindowsAndOldEditorsSaveThem) {
    const std::string body = "<!DOCTYPE bulletml SYSTEM \"absent.dtd\">\r\n<bulletml>\r\n" +
                             action(fire(speed("\r\n\t2 +\r\n1\r\n", "Absolute")), "top") + "</bulletml>\r\n";
    std::string wide = "\xFF\xFE";
    for (const char letter : "<?xml version='1.0' encoding='UTF-16'?>" + body) wide += {letter, '\0'};
    const std::string japanese = "<?xml version='1.0' encoding='Shift_JIS'?><!-- \x92\x65\x96\x8B -->" + body;
    const TempFolder folder;
    for (const std::string& bytes : {body, "\xEF\xBB\xBF" + body, wide, japanese}) {
        EXPECT_THAT(Range{Pattern::load(folder.write("p.xml", bytes))}.run().speeds(), near({3}));
    }
}

TEST(BadPatterns, AreRefusedWithTheLineAndCause) {
    EXPECT_EQ(fault("\n\n" + call("spirl"), action("", "spiral")),
              "p.xml:3: no <action> has the label 'spirl'; did you mean 'spiral'?");
    EXPECT_EQ(fault("<fireRef label='top'/>"), "p.xml:1: no <fire> has the label 'top'");
    EXPECT_EQ(fault("", "<fire>\n<bulletRef label='b'/></fire>"), "p.xml:2: no <bullet> has the label 'b'");
    EXPECT_EQ(fault("<actionRef/>"), "p.xml:1: <actionRef> has no 'label'");
    EXPECT_EQ(fault("\n<wiat>1</wiat>"), "p.xml:2: <action> can't hold <wiat>; did you mean 'wait'?");
    EXPECT_EQ(fault("<fire/>"), "p.xml:1: <fire> has no <bullet>");
    EXPECT_EQ(fault(element("changeSpeed", speed("1"))), "p.xml:1: <changeSpeed> has no <term>");
    EXPECT_EQ(fault(fire(speed("1") + speed("2"))), "p.xml:1: <fire> has more than one <speed>");
    EXPECT_THAT(fault(fire(speed("1", "relatve"))), HasSubstr("did you mean 'relative'?"));
    EXPECT_THAT(fault("<fire>"), HasSubstr("p.xml:1: bad XML"));
    EXPECT_THAT(error_of([] { Pattern::from_bytes("<map/>"); }), HasSubstr("expected <bulletml>"));
    EXPECT_THAT(error_of([] { Pattern::from_bytes("<bulletml/>"); }), HasSubstr("starts with 'top'"));
}

TEST(BadPatterns, HaveTheirExpressionsChecked) {
    EXPECT_EQ(fault("\n" + wait("1 +")), "p.xml:2: bad expression in <wait>: expected a number at the end");
    for (const char* text : {"", "(1", "1)", "1 2", "1,5", "$0", "$12", "$speed", "nan", "inf", "1e999", "$rank / 0"}) {
        EXPECT_THAT(fault(wait(text)), HasSubstr("bad expression")) << text;
    }
}

TEST(BadPatterns, WithACycleThatNeverWaitsAreRefusedAtLoad) {
    const std::string cycle = action(fire() + call("b"), "a") + action(wait("0") + "\n" + call("a") + wait("1"), "b");
    EXPECT_EQ(error_of([&] { top(wait("1") + call("a"), cycle); }),
              "p.xml:2: a cycle of actions that never waits: a -> b -> a");
    EXPECT_EQ(fault(call("rest") + call("rest") + call("top"), action(wait("1"), "rest")), "(no error)");
}

TEST(BadPatterns, ThatAreGiantAreRefused) {
    EXPECT_THAT(fault(wait(times(100000, "1+") + "1")), HasSubstr("longer than 4096"));
    EXPECT_THAT(fault(wait(times(2000, "(") + "1" + times(2000, ")"))), HasSubstr("nested more than 64"));
    EXPECT_THAT(fault(wait(times(2000, "-") + "1")), HasSubstr("nested more than 64"));
    EXPECT_EQ(fault(wait(times(64, "$1+$1*(") + "$1+$1*$1" + times(64, ")"))), "(no error)");
    EXPECT_THAT(fault(times(50000, "<action>") + times(50000, "</action>")), HasSubstr("nested more than 128"));
    EXPECT_THAT(fault(call("0"), chain(5000, 1)), HasSubstr("nested too deep"));
    EXPECT_EQ(fault(call("0"), chain(120, 1)), "(no error)");
}

TEST(BadPatterns, ThatNeverEndAFrameAreStopped) {
    EXPECT_THAT(fault(repeat("1e30", "\n" + fire())), HasSubstr("p.xml:2: the pattern fires without end"));
    EXPECT_THAT(fault(repeat("99999", repeat("99999", ""))), HasSubstr("runs without end"));
    EXPECT_THAT(fault(wait("$rank") + call("top")), HasSubstr("runs without end"));
    EXPECT_THAT(fault(call("0"), chain(60, 2)), HasSubstr("runs without end"));
    const std::string shot = "<fire><bulletRef label='a'/></fire>";
    EXPECT_THAT(fault(shot, "<bullet label='a'>" + action(shot + shot) + "</bullet>"), HasSubstr("fires without end"));
}

TEST(BadPatterns, ThatWouldFillMemoryWithScriptsAreStopped) {
    EXPECT_THAT(fault(repeat("199999", fire("", action(call("0")))), chain(126, 1)),
                HasSubstr("deeply nested scripts"));
}

TEST(BadPatterns, LeaveTheRunnerUsable) {
    const std::string flood = repeat("999", fire("", action(wait("9"))));
    for (const std::string& commands : {wait("1") + flood, fire("", action(flood + "<vanish/>"))}) {
        Range range{top(commands), {.max_bullets = 100}};
        EXPECT_THAT(error_of([&] { range.run(2); }), HasSubstr("100 bullets already in play"));
        range.runner.start(top(fire()));
        EXPECT_THAT(range.firing_ticks(3), testing::ElementsAre(0));
    }
}

}  // namespace
}  // namespace dunlin::test
