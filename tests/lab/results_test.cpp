#include <gmock/gmock.h>

#include <dunlin/asset/image.hpp>
#include <dunlin/core/file.hpp>
#include <dunlin/core/random.hpp>
#include <nlohmann/json.hpp>

#include "lab/chart.hpp"
#include "support/files.hpp"

namespace demo::lab {
namespace {

using namespace dunlin;
using namespace std::chrono_literals;
using testing::HasSubstr;

// A machine that drifts, jitters by a tenth and now and then stalls.
std::vector<Pair> noisy_pairs(Random& random, int rounds, double true_ratio) {
    std::vector<Pair> pairs;
    double drift = 1;
    const auto noise = [&random] {
        return (0.85 + 0.1 * (random.fraction() + random.fraction() + random.fraction())) *
               (random.chance(0.05F) ? 3 : 1);
    };
    for (int i = 0; i < rounds; ++i) {
        drift *= random.uniform(0.9F, 1.1F);
        pairs.push_back({drift * noise(), drift * true_ratio * noise()});
    }
    return pairs;
}

int verdicts_in_a_thousand(int rounds, double true_ratio, Verdict verdict) {
    Random random{9};
    int count = 0;
    for (int i = 0; i < 1000; ++i)
        count += summarise(noisy_pairs(random, rounds, true_ratio), false).verdict == verdict ? 1 : 0;
    return count;
}

TEST(Statistics, NoiseAloneIsADifferenceOnceInAHundredAtMost) {
    for (const int rounds : {2, 3, 5, 10, 40})
        EXPECT_GE(verdicts_in_a_thousand(rounds, 1, Verdict::no_difference), 985) << rounds;
}

TEST(Statistics, ARealGapIsFoundEitherWay) {
    EXPECT_GE(verdicts_in_a_thousand(30, 1.15, Verdict::on_is_better), 950);
    EXPECT_GE(verdicts_in_a_thousand(30, 1 / 1.15, Verdict::off_is_better), 950);
}

// The logarithms of the ratios are 0.9, 1 and 1.1, so the margin is 9.925 * 0.1 / sqrt(3).
TEST(Statistics, FewRoundsGiveStudentsInterval) {
    const Estimate summary =
        summarise(std::vector<Pair>{{1, std::exp(0.9)}, {2, 2 * std::exp(1.1)}, {4, 4 * std::exp(1)}}, false);
    EXPECT_NEAR(summary.on, 2, 1e-9);
    EXPECT_NEAR(summary.on_spread, 0.375, 1e-9);
    EXPECT_NEAR(std::log(summary.ratio), 1, 1e-9);
    EXPECT_NEAR(std::log(summary.ratio_low), 0.427, 1e-3);
    EXPECT_NEAR(std::log(summary.ratio_high), 1.573, 1e-3);
}

TEST(Statistics, AboveOneAlwaysMeansThatOnIsBetter) {
    const std::vector<Pair> pairs(3, {100, 50});
    EXPECT_NEAR(summarise(pairs, true).ratio, 2, 1e-9);
    EXPECT_EQ(summarise(pairs, true).verdict, Verdict::on_is_better);
    EXPECT_NEAR(summarise(pairs, false).ratio, 0.5, 1e-9);
    EXPECT_EQ(summarise(pairs, false).verdict, Verdict::off_is_better);
}

TEST(Statistics, ATinyGapOrASingleRoundIsNoDifference) {
    EXPECT_EQ(summarise(std::vector<Pair>(30, {100, 102}), false).verdict, Verdict::no_difference);
    EXPECT_EQ(summarise(std::vector<Pair>{{1, 100}}, false).verdict, Verdict::no_difference);
}

TEST(Statistics, ZerosAndNothingGiveFiniteNumbers) {
    for (const std::vector<Pair>& pairs : {std::vector<Pair>{}, {{0, 0}, {0, 0}}, {{0, 5}, {5, 0}}, {{0, 5}}}) {
        const Estimate s = summarise(pairs, false);
        for (const double value : {s.on, s.off, s.on_spread, s.off_spread, s.ratio, s.ratio_low, s.ratio_high})
            EXPECT_TRUE(std::isfinite(value));
    }
}

TEST(Meter, CountsOneTickToAFrameAndLeavesOutSkippedDraws) {
    Meter meter{10ms};
    meter.add({.start = 0ms, .ticks = 1ms, .draw = 20ms, .ticks_run = 1});
    meter.add({.start = 40ms, .ticks = 3ms, .skipped = true, .ticks_run = 3});
    meter.add({.start = 50ms,
               .ticks = 2ms,
               .jobs = 4ms,
               .draw = 20ms,
               .present = 9ms,
               .present_waited = true,
               .ticks_run = 2});
    meter.add({.start = 100ms, .draw = 22ms, .texture_bytes = 3'000'000});
    const Reading reading = meter.take(7);
    EXPECT_DOUBLE_EQ(reading.of(Measure::frame_time), 23);
    EXPECT_DOUBLE_EQ(reading.of(Measure::tick_time), 1000);
    EXPECT_DOUBLE_EQ(reading.of(Measure::worst_frame), 26);
    EXPECT_DOUBLE_EQ(reading.of(Measure::game_speed), 50);
    EXPECT_DOUBLE_EQ(reading.of(Measure::memory), 3);
    EXPECT_DOUBLE_EQ(reading.of(Measure::sprites), 7);
    EXPECT_EQ(meter.frames_drawn(), 0);
}

Results fixed_results(bool ladder = false) {
    return {"cpu",
            "<two> cores & more",
            ladder,
            {{"atlas",
              Measure::frame_time,
              "fish 2000",
              summarise(std::vector<Pair>(3, {2, 5}), false),
              {.frame_ms = 2, .worst_frame_ms = 3, .texture_mb = 34, .batches = 1},
              {.frame_ms = 5, .worst_frame_ms = 12, .texture_mb = 8, .batches = 2000}},
             {"catch-up", Measure::game_speed, "motes 9, frame-skip off",
              summarise(std::vector<Pair>{{96, 100}, {100, 100}, {104, 100}}, true)}}};
}

TEST(Results, TheTableIsAlignedMarkdown) {
    EXPECT_EQ(to_table(fixed_results()), R"(Backend cpu: <two> cores & more

| switch   | load                    | measure          | on          | off         | on is         |
| -------- | ----------------------- | ---------------- | ----------- | ----------- | ------------- |
| atlas    | fish 2000               | time for a frame | 2.00 ms ±0% | 5.00 ms ±0% | 2.5x better   |
| catch-up | motes 9, frame-skip off | game speed       | 100% ±2%    | 100% ±0%    | no difference |
)");
}

TEST(Results, AWideIntervalIsCalledNoisy) {
    EXPECT_EQ(verdict_text(summarise(std::vector<Pair>{{1, 4}, {1, 5}}, false)), "no difference (noisy)");
}

TEST(Results, ALadderStartsFromAllOff) {
    EXPECT_THAT(
        to_table(fixed_results(true)),
        HasSubstr("| all off    | 5.00 ms ±0%      |               | 12.0 ms     | 8.00 MB        | 2000    |\n"
                  "| + atlas    | 2.00 ms ±0%      | 2.5x better   | 3.00 ms     | 34.0 MB        | 1       |\n"));
}

TEST(Results, JsonHasThePromisedKeys) {
    const auto list = nlohmann::json::parse(to_json(fixed_results()));
    ASSERT_EQ(list.size(), 2);
    const nlohmann::json promised{{"switch", "atlas"}, {"backend", "cpu"}, {"measure", "frame_ms"},
                                  {"on", 2},           {"off", 5},         {"ratio", 2.5}};
    for (const auto& [key, value] : promised.items()) EXPECT_EQ(list[0].at(key), value);
    EXPECT_EQ(list[1].at("verdict"), "no difference");
}

TEST(Results, CsvQuotesOnlyWhatHasACommaInIt) {
    const std::string csv = to_csv(fixed_results());
    EXPECT_THAT(csv, testing::StartsWith("switch,backend,measure,on,off,ratio,verdict,"));
    EXPECT_THAT(csv, HasSubstr("\natlas,cpu,frame_ms,2.0,5.0,2.5,on is better,"));
    EXPECT_THAT(csv, HasSubstr(",3,\"motes 9, frame-skip off\","));
}

TEST(Chart, ShowsTheBarsAndKeepsTextAsText) {
    const test::TempFolder folder;
    for (const bool ladder : {false, true}) {
        const std::string svg = to_svg(fixed_results(ladder));
        EXPECT_THAT(svg, HasSubstr("&lt;two&gt; cores &amp; more"));
        write_file(folder / "chart.svg", svg);
        const IVec2 in_the_bar_of_atlas{280, ladder ? 139 : 109};
        EXPECT_EQ(to_color(load_image(folder / "chart.svg")[in_the_bar_of_atlas]), rgb(0xffc857));
    }
}

}  // namespace
}  // namespace demo::lab
