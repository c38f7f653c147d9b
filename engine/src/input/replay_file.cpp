// The replay file format, which docs/input.md describes.
#include <zlib.h>

#include "dunlin/core/error.hpp"
#include "dunlin/core/file.hpp"
#include "dunlin/core/format.hpp"
#include "dunlin/input/replay.hpp"

namespace dunlin {
namespace {

constexpr std::string_view magic = "DUNLINRP";
constexpr std::uint32_t format_version = 1;

constexpr std::size_t max_body_size = std::size_t{250} << 20U;
constexpr std::size_t max_ticks = std::size_t{1} << 24U;
constexpr std::size_t max_events = std::size_t{1} << 23U;
// An Input keeps far more for each event of its tick than the file does.
constexpr std::size_t max_tick_events = std::size_t{1} << 16U;
constexpr std::size_t max_flips = std::size_t{1} << 16U;
constexpr std::size_t max_answers = std::size_t{1} << 16U;
constexpr std::size_t max_flags = 1024;
// Deflate cannot do better, so a file that claims more is refused before any memory is taken for it.
constexpr std::size_t best_compression = 1032;

Error damaged(std::string_view cause) { return Error{format("the replay is damaged: {}", cause)}; }

std::uint32_t within_limit(std::size_t count, std::size_t limit, std::string_view what) {
    if (count > limit) throw Error{format("the replay is too large: {} {}, and the limit is {}", count, what, limit)};
    return static_cast<std::uint32_t>(count);
}

void check_header(const ReplayHeader& header) {
    if (header.tick_rate < 1 || header.tick_rate > 10'000) {
        throw Error{format("the replay's tick rate of {} is out of range", header.tick_rate)};
    }
    const auto fits = [](int side) { return side >= 1 && side <= 65'536; };
    if (!fits(header.size.x) || !fits(header.size.y)) {
        throw Error{format("the replay's screen size of {}x{} is out of range", header.size.x, header.size.y)};
    }
}

// Numbers are stored as they lie in memory: core insists on a little-endian machine.
struct Writer {
    std::string bytes{};

    template <typename... Numbers>
    void numbers(Numbers... values) {
        (bytes.append(reinterpret_cast<const char*>(&values), sizeof values), ...);
    }
    void text(std::string_view value) {
        numbers(within_limit(value.size(), max_body_size, "bytes"));
        bytes.append(value);
    }
};

struct Reader {
    std::string_view rest{};

    std::string_view take(std::size_t size) {
        if (size > rest.size()) throw Error{"the replay is cut short"};
        const std::string_view taken = rest.substr(0, size);
        rest.remove_prefix(size);
        return taken;
    }
    template <typename Number>
    Number number() {
        Number value{};
        take(sizeof value).copy(reinterpret_cast<char*>(&value), sizeof value);
        return value;
    }
    std::string text() { return std::string{take(number<std::uint32_t>())}; }
    std::uint32_t count(std::size_t limit, std::string_view what) {
        return within_limit(number<std::uint32_t>(), limit, what);
    }
};

void write_header(Writer& out, const ReplayHeader& header) {
    check_header(header);
    out.text(header.game);
    out.text(header.version);
    out.numbers(header.seed, header.tick_rate, header.size.x, header.size.y);
    out.numbers(within_limit(header.flags.size(), max_flags, "flags"));
    for (const std::string& flag : header.flags) out.text(flag);
    out.text(header.bindings);
}

ReplayHeader read_header(Reader& in) {
    ReplayHeader header;
    header.game = in.text();
    header.version = in.text();
    header.seed = in.number<std::uint64_t>();
    header.tick_rate = in.number<std::int32_t>();
    header.size.x = in.number<std::int32_t>();
    header.size.y = in.number<std::int32_t>();
    header.flags.resize(in.count(max_flags, "flags"));
    for (std::string& flag : header.flags) flag = in.text();
    header.bindings = in.text();
    check_header(header);
    return header;
}

void write_event(Writer& out, const InputEvent& event) {
    out.numbers(event.kind, event.player, std::uint8_t{event.down}, std::uint8_t{event.carried}, event.code,
                event.window, event.position.x, event.position.y, event.amount.x, event.amount.y);
}

InputEvent read_event(Reader& in) {
    InputEvent event;
    event.kind = in.number<InputEvent::Kind>();
    event.player = in.number<std::uint8_t>();
    event.down = in.number<std::uint8_t>() != 0;
    event.carried = in.number<std::uint8_t>() != 0;
    event.code = in.number<std::uint32_t>();
    event.window = in.number<std::uint32_t>();
    for (float* part : {&event.position.x, &event.position.y, &event.amount.x, &event.amount.y}) {
        *part = in.number<float>();
    }
    if (!event.valid()) throw damaged("an event is out of range");
    return event;
}

const Bytef* zlib_bytes(std::string_view bytes) { return reinterpret_cast<const Bytef*>(bytes.data()); }

std::uint32_t checksum(std::string_view bytes) {
    return static_cast<std::uint32_t>(crc32_z(0, zlib_bytes(bytes), bytes.size()));
}

std::string pack(std::string_view body) {
    const std::uint32_t body_size = within_limit(body.size(), max_body_size, "bytes");
    uLongf packed_size = compressBound(body_size);
    std::string packed(packed_size, '\0');
    if (compress(reinterpret_cast<Bytef*>(packed.data()), &packed_size, zlib_bytes(body), body_size) != Z_OK) {
        throw Error{"there is not enough memory to compress the replay"};
    }
    packed.resize(packed_size);
    Writer out{std::string{magic}};
    out.numbers(format_version, body_size, checksum(packed));
    out.text(packed);
    return std::move(out.bytes);
}

std::string unpack(std::string_view file) {
    if (!file.starts_with(magic)) throw Error{"this is not a replay"};
    Reader in{file.substr(magic.size())};
    const auto version = in.number<std::uint32_t>();
    if (version == 0) throw damaged("its version is 0");
    if (version > format_version) {
        throw Error{format("the replay has the newer format {}, and this build reads {}", version, format_version)};
    }
    const std::uint32_t body_size = in.count(max_body_size, "bytes");
    const auto expected_checksum = in.number<std::uint32_t>();
    const std::string_view packed = in.take(in.number<std::uint32_t>());
    if (!in.rest.empty()) throw damaged("there are bytes past its end");
    if (checksum(packed) != expected_checksum) throw damaged("its checksum is wrong");
    if (body_size / best_compression > packed.size()) throw damaged("its size is wrong");

    std::string body(body_size, '\0');
    uLongf size = body_size;
    const int result =
        uncompress(reinterpret_cast<Bytef*>(body.data()), &size, zlib_bytes(packed), static_cast<uLong>(packed.size()));
    if (result != Z_OK || size != body_size) throw damaged("it cannot be decompressed");
    return body;
}

}  // namespace

// Like is kept with like, because the checks do not compress and the rest does.
std::string Replay::encode() const {
    Writer out;
    write_header(out, header);
    out.numbers(within_limit(checks_.size(), max_ticks, "ticks"));
    for (const std::uint16_t check : checks_) out.numbers(check);
    within_limit(events_.size(), max_events, "events");
    for (std::int64_t tick = 0; tick < ticks(); ++tick)
        out.numbers(within_limit(events(tick).size(), max_tick_events, "events in one tick"));
    for (const InputEvent& event : events_) write_event(out, event);
    out.numbers(within_limit(flips_.size(), max_flips, "flips"));
    for (const ReplayFlip& flip : flips_) {
        out.numbers(static_cast<std::uint32_t>(flip.tick));
        out.text(flip.name);
        out.text(flip.value);
    }
    out.numbers(within_limit(answers.size(), max_answers, "answers"));
    for (const ReplayAnswer& answer : answers) {
        out.text(answer.question);
        out.numbers(answer.asked_before);
        out.text(answer.value);
    }
    return std::move(out.bytes);
}

// Lists grow as they are read, so that a false count costs no memory.
Replay Replay::decode(std::string_view body) {
    Reader in{body};
    Replay replay;
    replay.header = read_header(in);
    const std::uint32_t tick_count = in.count(max_ticks, "ticks");
    while (replay.checks_.size() < tick_count) replay.checks_.push_back(in.number<std::uint16_t>());
    std::size_t event_count = 0;
    while (replay.event_ends_.size() < tick_count) {
        event_count += in.count(max_tick_events, "events in one tick");
        replay.event_ends_.push_back(within_limit(event_count, max_events, "events"));
    }
    while (replay.events_.size() < event_count) replay.events_.push_back(read_event(in));
    std::uint32_t previous_tick = 0;
    for (std::uint32_t left = in.count(max_flips, "flips"); left > 0; --left) {
        const auto tick = in.number<std::uint32_t>();
        if (tick < previous_tick || tick > tick_count) throw damaged("a switch flip is out of order");
        previous_tick = tick;
        ReplayFlip& flip = replay.flips_.emplace_back();
        flip.tick = tick;
        flip.name = in.text();
        flip.value = in.text();
    }
    for (std::uint32_t left = in.count(max_answers, "answers"); left > 0; --left) {
        replay.answers.push_back({in.text(), in.number<std::uint32_t>(), in.text()});
    }
    if (!in.rest.empty()) throw damaged("there are bytes past its end");
    return replay;
}

std::string Replay::to_bytes() const { return pack(encode()); }

Replay Replay::from_bytes(std::string_view bytes) { return decode(unpack(bytes)); }

void Replay::save(std::string_view path) const {
    std::string file;
    try {
        file = to_bytes();
    } catch (const Error& error) {
        throw Error{path, 0, error.what()};
    }
    write_file(path, file);
}

Replay Replay::load(std::string_view path) {
    const std::string file = read_file(path);
    try {
        return from_bytes(file);
    } catch (const Error& error) {
        throw Error{path, 0, error.what()};
    }
}

}  // namespace dunlin
