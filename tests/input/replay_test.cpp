#include "dunlin/input/replay.hpp"

#include <zlib.h>

#include <cstring>
#include <limits>

#include "dunlin/core/file.hpp"
#include "dunlin/core/random.hpp"
#include "input/rig.hpp"
#include "support/allocations.hpp"
#include "support/files.hpp"

namespace dunlin::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

constexpr std::size_t version_at = 8;
constexpr std::size_t body_size_at = 12;
constexpr std::size_t checksum_at = 16;
constexpr std::size_t packed_size_at = 20;
constexpr std::size_t packed_at = 24;

// sample(), as format 1 wrote it. Players keep such files, so these bytes must never change.
constexpr std::string_view frozen_hex =
    "44554e4c494e525001000000f4010000bb83506fe4000000789c6363606048cac94fce2e6606b20cf50c048c42ca66ecbaf3af02c86d6062"
    "60c860646000520cec40acab9b935a969a0314613092041229a579399979ba499979299979e9c50a865ca5050ab60a995c20b3727757df3d"
    "9ec1ca00011c40ccccc0c808320a84cf9e39630bb281010e18197818b003907d627ed8e59890d887c4402a1f38c0f82c282a1d80e20d50b9"
    "86fdac5073a17c7b9002188f0d450e591f241810720b80e207e0721c68ee4106dc8c8c38641818388172cc38e4b8181930e466cd9cb90f44"
    "e30a2f06a81b416e01f9b3382735b50064487e5a1a480e00390129e4";

Replay sample() {
    Replay replay;
    replay.header = {.game = "blocks",
                     .version = "1.0",
                     .seed = 0xfedcba9876543210,
                     .tick_rate = 120,
                     .size = {640, 360},
                     .flags = {"--level", "2"},
                     .bindings = "dunlin-bindings 1\nup = i\n"};
    InputEvent carried = InputEvent::mouse_button(MouseButton::right, true, {0.1F, -0.0F});
    carried.carried = true;
    carried.window = 2;
    replay.add_tick(std::array{carried, down(Key::i), InputEvent::text(U'世'), InputEvent::mouse_move({1e-40F, 7}),
                               InputEvent::wheel({0, -1}, {3, 4})},
                    11);
    replay.add_tick({}, 22);
    replay.add_flip("sleep", "off");
    replay.add_tick(std::array{InputEvent::touch_down(1, {1, 2}), InputEvent::touch_move(1, {3, 4}),
                               InputEvent::touch_up(1, {5, 6}), InputEvent::touch_cancel(2),
                               InputEvent::pad_connected(true, 1), InputEvent::pad_button(PadButton::y, true, 1),
                               InputEvent::pad_axis(PadAxis::right_y, -0.3F, 1), InputEvent::focus_lost()},
                    33);
    return replay;
}

std::string with_word(std::string bytes, std::size_t at, std::size_t value) {
    const auto word = static_cast<std::uint32_t>(value);
    std::memcpy(&bytes.at(at), &word, sizeof word);
    return bytes;
}

std::string body_of(const std::string& file) {
    std::string body(4096, '\0');
    uLongf size = body.size();
    EXPECT_EQ(uncompress(reinterpret_cast<Bytef*>(body.data()), &size,
                         reinterpret_cast<const Bytef*>(&file.at(packed_at)), file.size() - packed_at),
              Z_OK);
    return body.substr(0, size);
}

// Gives a changed body a sound wrapping, so that the loader has to judge its content.
std::string with_body(const std::string& file, const std::string& body) {
    std::string packed(4096, '\0');
    auto* bytes = reinterpret_cast<Bytef*>(packed.data());
    uLongf size = packed.size();
    EXPECT_EQ(compress(bytes, &size, reinterpret_cast<const Bytef*>(body.data()), body.size()), Z_OK);
    std::string front = with_word(file.substr(0, packed_at), body_size_at, body.size());
    front = with_word(with_word(front, checksum_at, crc32_z(0, bytes, size)), packed_size_at, size);
    return front + packed.substr(0, size);
}

InputEvent random_event(Random& random) {
    const Vec2 at = random.point_in({0, 0, 40, 40});
    const bool is_down = random.chance(0.5F);
    const int finger = random.below(3);
    const std::array choices{InputEvent::key(Key::left, is_down),
                             InputEvent::mouse_move(at),
                             InputEvent::mouse_button(MouseButton::left, is_down, at),
                             InputEvent::touch_down(finger, at),
                             InputEvent::touch_move(finger, at),
                             InputEvent::touch_up(finger, at),
                             InputEvent::touch_cancel(finger),
                             InputEvent::pad_axis(PadAxis::left_y, random.uniform(-1, 1))};
    return random.chance(0.01F) ? InputEvent::focus_lost() : random.pick(choices);
}

std::uint64_t hash_of(Input& input) {
    Hasher hasher;
    hasher.add(input.direction(), input.pointer(), input.repeated("left"), input.consume("up", 4));
    for (const Gesture& gesture : input.gestures()) {
        hasher.add(gesture.kind, gesture.position, gesture.delta, gesture.velocity, gesture.scale);
    }
    for (const PointerEvent& event : input.pointer_events()) hasher.add(event->kind, event->delta);
    return hasher.value();
}

struct Replays : InputRig {
    TempFolder folder;
    std::string path = folder / "run.replay";

    std::string bytes_of(const Replay& replay) const {
        replay.save(path);
        return read_file(path);
    }
    std::string error_loading(std::string_view bytes) const {
        folder.write("run.replay", bytes);
        return error_of([&] { Replay::load(path); });
    }
};

TEST_F(Replays, SurviveAFileBitForBit) {
    sample().save(path);
    const Replay loaded = Replay::load(path);
    EXPECT_EQ(loaded, sample());
    EXPECT_TRUE(std::signbit(loaded.events(0)[0].position.y));
    EXPECT_THAT(loaded.flips(2), ElementsAre(ReplayFlip{2, "sleep", "off"}));
    EXPECT_TRUE(loaded.flips(1).empty() && loaded.events(1).empty() && loaded.events(3).empty());
    EXPECT_TRUE(loaded.matches(1, 22));
    EXPECT_FALSE(loaded.matches(1, 23) || loaded.matches(3, 33) || loaded.matches(-1, 0));
    Replay{}.save(path);
    EXPECT_EQ(Replay::load(path), Replay{});
}

TEST_F(Replays, OfFormatOneStillLoad) {
    std::string bytes;
    for (std::size_t at = 0; at < frozen_hex.size(); at += 2) {
        bytes += static_cast<char>(std::stoi(std::string{frozen_hex.substr(at, 2)}, nullptr, 16));
    }
    EXPECT_EQ(Replay::load(folder.write("old.replay", bytes)), sample());
}

TEST_F(Replays, StartedMidGameRepeatOnAFreshInput) {
    Random random{5};
    Replay recording;
    for (int now = -100; now < 2000; ++now) {
        if (now == 0) input.restart(queue);
        for (int left = random.below(4); left > 0; --left) queue.push(random_event(random));
        const std::span<const InputEvent> events = queue.take_tick();
        input.begin_tick(events);
        const std::uint64_t hash = hash_of(input);
        if (now >= 0) recording.add_tick(events, hash);
    }
    recording.save(path);
    const Replay replay = Replay::load(path);
    ASSERT_EQ(replay.ticks(), 2000);
    Input fresh{seconds(1.0 / 60)};
    fresh.set_event_pool(false);
    for (std::int64_t now = 0; now < replay.ticks(); ++now) {
        fresh.begin_tick(replay.events(now));
        ASSERT_TRUE(replay.matches(now, hash_of(fresh))) << "tick " << now;
    }
}

TEST_F(Replays, TenMinutesOfKeysAreSmallAndRecordWithoutAllocating) {
    Replay replay;
    replay.add_tick({}, 0);
    const AllocationCount allocations;
    for (int now = 1; now < 36'000; ++now) {
        const InputEvent event = InputEvent::key(Key::left, now % 20 == 0);
        replay.add_tick({&event, now % 10 == 0 ? 1U : 0U}, now);
    }
    EXPECT_EQ(allocations.value(), 0U);
    EXPECT_LT(bytes_of(replay).size(), 80'000U);
}

TEST_F(Replays, BadFilesAreExplained) {
    const std::string good = bytes_of(sample());
    EXPECT_EQ(error_loading("GIF89a"), path + ": this is not a replay");
    EXPECT_THAT(error_loading(with_word(good, version_at, 2)), HasSubstr("newer format 2"));
    EXPECT_THAT(error_loading(with_word(good, body_size_at, 0xffffffff)), HasSubstr("too large"));
    EXPECT_THAT(error_loading(with_word(good, body_size_at, 200'000'000)), HasSubstr("its size is wrong"));
    EXPECT_THAT(error_loading(good + "x"), HasSubstr("past its end"));
    EXPECT_THAT(error_loading(good.substr(0, 50)), HasSubstr("cut short"));
    EXPECT_THAT(error_of([&] { Replay::load(folder / "absent"); }), HasSubstr("absent: cannot be read"));
}

TEST_F(Replays, EveryCutAndEveryChangedByteIsRefused) {
    const std::string good = bytes_of(sample());
    for (std::size_t at = 0; at < good.size(); ++at) {
        std::string changed = good;
        changed[at] ^= 1;
        ASSERT_THAT(error_loading(changed), StartsWith(path)) << at;
        ASSERT_THAT(error_loading(good.substr(0, at)), StartsWith(path)) << at;
    }
}

TEST_F(Replays, WrongContentUnderASoundChecksumIsRefusedOrHarmless) {
    const std::string good = bytes_of(sample());
    const std::string body = body_of(good);
    int out_of_range = 0;
    for (std::size_t at = 0; at < body.size(); ++at) {
        std::string changed = body;
        changed[at] = '\xFF';
        const std::string error = error_loading(with_body(good, changed));
        if (error.ends_with("an event is out of range")) ++out_of_range;
        if (error.starts_with(path)) continue;
        const Replay replay = Replay::load(path);
        for (std::int64_t now = 0; now < replay.ticks(); ++now) {
            for (const InputEvent& event : replay.events(now)) ASSERT_TRUE(event.valid()) << at;
            input.begin_tick(replay.events(now));
            ASSERT_TRUE(std::isfinite(length(input.pointer() + input.direction()))) << at;
        }
    }
    EXPECT_GE(out_of_range, 2 * 13) << "at least the kind and the player of each event";
}

TEST_F(Replays, NeverSaveWhatCannotBeLoaded) {
    Replay replay;
    replay.add_tick(std::array{InputEvent::mouse_move({std::numeric_limits<float>::quiet_NaN(), 0}),
                               InputEvent::pad_button(PadButton::a, true, 256), InputEvent::touch_down(-1, {})},
                    0);
    EXPECT_TRUE(replay.events(0).empty());
    replay.header.tick_rate = 0;
    EXPECT_EQ(error_of([&] { replay.save(path); }), path + ": the replay's tick rate of 0 is out of range");
}

}  // namespace
}  // namespace dunlin::test
