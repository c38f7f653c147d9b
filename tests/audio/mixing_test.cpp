#include <SDL_stdinc.h>

#include <limits>

#include "audio/listener.hpp"
#include "support/allocations.hpp"

namespace dunlin::test {
namespace {

using namespace std::chrono_literals;
using testing::FloatNear;
using testing::Pointwise;

struct Mixing : testing::Test, Listener {};

TEST_F(Mixing, PlaysASoundAsItIsAndThenEnds) {
    audio.play(tone(400, 0.05));
    const Heard heard = hear();
    EXPECT_THAT(heard.left, Pointwise(FloatNear(1e-4F), sine(400, 0.05)));
    EXPECT_EQ(heard.left, heard.right);
    EXPECT_EQ(peak(hear().left), 0);
}

TEST_F(Mixing, PansAtTheStartAndLater) {
    const Voice voice = audio.play(tone(400), {.pan = -1});
    Heard heard = hear();
    EXPECT_NEAR(peak(heard.left), 0.5, 0.001);
    EXPECT_EQ(peak(heard.right), 0);
    audio.set_pan(voice, 0.75F);
    heard = hear_settled();
    EXPECT_NEAR(peak(heard.left), 0.25, 0.001);
    EXPECT_NEAR(peak(heard.right), 0.5, 0.001);
}

TEST_F(Mixing, PitchChangesFrequencyAndLength) {
    const Voice voice = audio.play(tone(400, 0.15), {.pitch = 1.5F});
    EXPECT_THAT(hear().left, Pointwise(FloatNear(1e-3F), sine(600, 0.05)));
    audio.set_pitch(voice, 0.5F);
    EXPECT_NEAR(strength(hear(0.15).left, 200), 0.5, 0.001);
    EXPECT_EQ(peak(hear_settled().left), 0);
}

TEST_F(Mixing, VoiceGroupAndMasterVolumesMultiply) {
    const Voice voice = audio.play(tone(400), {.group = "birds"});
    audio.play(tone(1000));
    audio.play_music(tone_file(2000));
    audio.set_volume("master", 0.5F);
    hear();
    audio.set_volume(voice, 0.8F);
    audio.set_volume("birds", 0.5F);
    audio.set_volume("music", 0.2F);
    const Signal heard = hear_settled().left;
    EXPECT_NEAR(strength(heard, 400), 0.1, 0.001);
    EXPECT_NEAR(strength(heard, 1000), 0.25, 0.001);
    EXPECT_NEAR(strength(heard, 2000), 0.05, 0.001);
    EXPECT_EQ(audio.volume("birds"), 0.5F);
    EXPECT_EQ(audio.volume("unheard of"), 1);
}

TEST_F(Mixing, LoopsHaveNoSeamAtAnyPitch) {
    audio.play(tone(400, 0.01), {.pitch = 0.7F, .loop = true});
    EXPECT_THAT(hear(0.1).left, Pointwise(FloatNear(2e-3F), sine(280, 0.1)));
}

TEST_F(Mixing, StoppingDoesNotClickAndAStaleVoiceIsIgnored) {
    const Sound sound = tone(100);
    const Voice first = audio.play(sound);
    EXPECT_NEAR(hear(0.0025).left.back(), 0.5, 0.01);
    audio.stop(first);
    const Signal tail = hear().left;
    EXPECT_NEAR(tail.front(), 0.5, 0.01);
    EXPECT_LT(largest_step(tail), 0.01);
    EXPECT_EQ(peak(hear().left), 0);

    audio.play(sound);
    audio.stop(first);
    audio.set_volume(first, 0);
    audio.stop(Voice{});
    audio.play(Sound{});
    EXPECT_NEAR(peak(hear().left), 0.5, 0.001);
}

TEST_F(Mixing, StopsOneGroup) {
    audio.play(tone(400), {.group = "birds", .loop = true});
    audio.play(tone(1000));
    hear();
    audio.stop("birds");
    const Signal heard = hear_settled().left;
    EXPECT_NEAR(strength(heard, 400), 0, 0.001);
    EXPECT_NEAR(strength(heard, 1000), 0.5, 0.001);
}

TEST_F(Mixing, APausedGroupKeepsItsPlaceWhileOthersGoOn) {
    audio.play(tone(400, 0.15));
    hear();
    audio.pause("effects");
    audio.play(tone(2000));
    audio.play(tone(1000, 0.1), {.group = "menu"});
    const Signal during = hear_settled().left;
    EXPECT_NEAR(strength(during, 400), 0, 0.001);
    EXPECT_NEAR(strength(during, 1000), 0.5, 0.001);
    hear(0.2);
    audio.resume("effects");
    const Signal after = hear_settled().left;
    EXPECT_NEAR(strength(after, 400), 0.5, 0.001);
    EXPECT_NEAR(strength(after, 2000), 0, 0.001);
    audio.pause();
    EXPECT_EQ(peak(hear_settled().left), 0);
}

TEST(Voices, TheOldestOfTheLowestPriorityIsStolen) {
    Listener listener{{.device = false, .voices = 3}};
    const auto play = [&](int hertz, int priority) {
        listener.audio.play(listener.tone(hertz), {.volume = 0.2F, .priority = priority});
        listener.hear(0.01);
    };
    play(200, 1);
    play(400, 0);
    play(600, 0);
    play(800, 0);
    play(1000, -1);
    const Signal heard = listener.hear().left;
    for (const int kept : {200, 600, 800}) EXPECT_NEAR(strength(heard, kept), 0.1, 0.001) << kept;
    for (const int lost : {400, 1000}) EXPECT_NEAR(strength(heard, lost), 0, 0.001) << lost;
}

TEST(Voices, OneSoundCannotCrowdOutTheRest) {
    Listener listener{{.device = false, .voices = 4, .voices_per_sound = 2}};
    listener.audio.play(listener.tone(1000), {.volume = 0.2F});
    const Sound shot = listener.tone(400);
    for (int count = 0; count < 10; ++count) {
        listener.audio.play(shot, {.volume = 0.2F});
        listener.hear(0.01);
    }
    const Signal heard = listener.hear().left;
    EXPECT_NEAR(strength(heard, 1000), 0.1, 0.001);
    EXPECT_NEAR(strength(heard, 400), 0.2, 0.001);
}

TEST_F(Mixing, FiveHundredCopiesAreAsLoudAsOne) {
    const Sound sound = tone(400, 0.1);
    for (int count = 0; count < 500; ++count) audio.play(sound);
    EXPECT_THAT(hear(0.1).left, Pointwise(FloatNear(1e-4F), sine(400, 0.1)));

    for (int count = 0; count < 500; ++count)
        audio.play(sound, {.volume = 0.2F, .pitch = 1 + static_cast<float>(count % 10) / 10});
    const Signal heard = hear().left;
    double power = 0;
    for (int hertz = 400; hertz < 800; hertz += 40) power += std::pow(strength(heard, hertz), 2);
    EXPECT_NEAR(std::sqrt(power), 0.1, 0.002);
}

TEST_F(Mixing, TooMuchIsTurnedDownAndNotClipped) {
    audio.play(tone(400), {.volume = 4});
    EXPECT_LT(peak(hear().left), 1);
    const Signal heard = hear().left;
    EXPECT_GT(strength(heard, 400), 0.95);
    EXPECT_LT(strength(heard, 1200), 0.005);
}

TEST_F(Mixing, WildNumbersDoNoHarm) {
    const Sound sound = tone(400);
    for (const float wild : {std::numeric_limits<float>::quiet_NaN(), std::numeric_limits<float>::infinity(), -1e30F})
        audio.play(sound, {.volume = wild, .pan = wild, .pitch = wild});
    EXPECT_THAT(hear().right, testing::Each(FloatNear(0, 1)));
}

TEST_F(Mixing, AWarmFrameAllocatesNothing) {
    std::vector<Sound> sounds;
    for (int hertz = 100; hertz <= 1000; hertz += 100) sounds.push_back(tone(hertz, 0.05));
    const std::string tune = tone_file(50, 0.02);
    audio.play_music(tune);
    Signal out(256);
    const int held_by_sdl = SDL_GetNumAllocations();
    const AllocationCount allocations;
    for (int count = 0; count < 1000; ++count) {
        audio.play(sounds[count % sounds.size()], {.pan = 0.5F, .pitch = 1 + static_cast<float>(count % 7)});
        if (count % 100 != 0) continue;
        audio.play(audio.sound("100.wav"));
        audio.play_music(tune);
        audio.mix(out);
        audio.end_frame();
    }
    EXPECT_EQ(allocations.value(), 0);
    EXPECT_EQ(SDL_GetNumAllocations(), held_by_sdl);
}

TEST_F(Mixing, MusicLoopsWithoutAGapAndIsNotRestarted) {
    const std::string name = tone_file(100, 0.02);
    audio.play_music(name);
    Signal heard = hear(0.033).left;
    audio.play_music(name, {.fade = 1s});
    audio.play_music("./" + name);
    std::ranges::copy(hear(0.067).left, std::back_inserter(heard));
    EXPECT_THAT(heard, Pointwise(FloatNear(1e-4F), sine(100, 0.1)));
}

TEST_F(Mixing, MusicThatDoesNotLoopEndsAndCanBePlayedAgain) {
    const std::string name = tone_file(400, 0.05);
    for (int round = 0; round < 2; ++round) {
        audio.play_music(name, {.loop = false});
        EXPECT_NEAR(strength(hear().left, 400), 0.5, 0.001);
        EXPECT_EQ(peak(hear().left), 0);
        EXPECT_EQ(audio.music(), name);
    }
}

TEST_F(Mixing, MusicCrossFadesAndFadesOut) {
    audio.play_music(tone_file(400));
    hear();
    audio.play_music(tone_file(1000), {.fade = 250ms});
    double old_before = 0.5;
    double new_before = 0;
    for (int part = 0; part < 5; ++part) {
        const Signal heard = hear().left;
        const double old_now = strength(heard, 400);
        const double new_now = strength(heard, 1000);
        EXPECT_LT(old_now, old_before);
        EXPECT_GT(new_now, new_before);
        EXPECT_NEAR(std::hypot(old_now, new_now), 0.5, 0.035);
        old_before = old_now;
        new_before = new_now;
    }
    EXPECT_NEAR(strength(hear().left, 400), 0, 0.001);
    audio.stop_music({.fade = 100ms});
    EXPECT_EQ(audio.music(), "");
    EXPECT_GT(strength(hear().left, 1000), 0.4);
    EXPECT_NEAR(strength(hear().left, 1000), 0.2, 0.02);
    EXPECT_EQ(peak(hear_settled().left), 0);
}

TEST_F(Mixing, ANewTuneHurriesThoseThatAreFading) {
    audio.play_music(tone_file(400));
    hear();
    audio.play_music(tone_file(1000), {.fade = 1h});
    hear();
    audio.play_music(tone_file(2000));
    const Signal heard = hear_settled().left;
    EXPECT_NEAR(strength(heard, 400), 0, 0.001);
    EXPECT_NEAR(strength(heard, 2000), 0.5, 0.001);
}

}  // namespace
}  // namespace dunlin::test
