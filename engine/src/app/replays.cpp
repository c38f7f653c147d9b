#include "dunlin/app/replays.hpp"

#include <algorithm>

#include "dunlin/core/error.hpp"
#include "dunlin/core/log.hpp"

namespace dunlin {
namespace {

bool is_press(const InputEvent& event) {
    using Kind = InputEvent::Kind;
    return event.kind == Kind::touch_down || (event.down && event.kind != Kind::pad_connected);
}

}  // namespace

bool Replays::record(std::uint64_t seed) {
    if (playing() || whole_run_) return false;
    replay_ = {};
    questions_.clear();
    replay_.header = {.game = options_.title,
                      .version = options_.version,
                      .seed = seed,
                      .tick_rate = options_.tick_rate,
                      .size = options_.size};
    mode_ = Mode::recording;
    begun_ = false;
    return true;
}

void Replays::record_whole_run(std::uint64_t seed, std::vector<std::string> flags) {
    record(seed);
    replay_.header.flags = std::move(flags);
    whole_run_ = true;
}

std::optional<Replay> Replays::stop_recording() {
    if (!recording() || whole_run_) return std::nullopt;
    mode_ = Mode::idle;
    return std::exchange(replay_, {});
}

void Replays::play(Replay replay, ReplayOptions options) {
    const ReplayHeader& header = replay.header;
    if (mode_ != Mode::idle) throw Error{"a replay cannot be played while another is being recorded or played"};
    if (header.game != options_.title)
        throw Error{format("this is a replay of '{}', not of '{}'", header.game, options_.title)};
    if (header.tick_rate != options_.tick_rate || header.size != options_.size) {
        throw Error{
            format("the replay was recorded at {} ticks a second on a {}x{} screen, which the game no longer uses",
                   header.tick_rate, header.size.x, header.size.y)};
    }
    if (header.version != options_.version)
        log::warn("the replay is from version {} of the game, and this is {}", header.version, options_.version);
    replay_ = std::move(replay);
    questions_.clear();
    for (std::size_t i = 0; i < replay_.answers.size(); ++i)
        questions_[replay_.answers[i].question].answers.push_back(i);
    playback_ = std::move(options);
    mode_ = Mode::playing;
    begun_ = false;
    stop_asked_ = false;
    position_ = 0;
}

void Replays::fast_forward(std::int64_t ticks) {
    skipping_ = playing() ? skipping_ + std::clamp<std::int64_t>(ticks, 0, replay_.ticks()) : 0;
}

// The tick that is running may still be reading the replay's events, so the end waits until it is over.
void Replays::stop_playing() { stop_asked_ = playing(); }

std::string Replays::starting_data(std::string data) {
    constexpr std::string_view question = "starting data";
    if (const std::string* kept = recall(question)) return *kept;
    keep(question, data);
    return data;
}

void Replays::keep(std::string_view question, std::string answer) {
    if (!recording()) return;
    Question& known = questions_[std::string{question}];
    if (known.answers.empty() || replay_.answers[known.answers.back()].value != answer) {
        known.answers.push_back(replay_.answers.size());
        replay_.answers.push_back({std::string{question}, known.asked, std::move(answer)});
    }
    ++known.asked;
}

const std::string* Replays::recall(std::string_view question) {
    const auto found = playing() && read_only() ? questions_.find(std::string{question}) : questions_.end();
    if (found == questions_.end()) return nullptr;
    Question& known = found->second;
    const auto later = std::upper_bound(
        known.answers.begin() + 1, known.answers.end(), known.asked++,
        [this](std::uint32_t asked, std::size_t place) { return asked < replay_.answers[place].asked_before; });
    return &replay_.answers[*std::prev(later)].value;
}

void Replays::begin_if_asked() {
    begin();
    if (playing() && begun_ && stop_asked_) end_playback(ReplayEnd::Cause::stopped);
    if (playing() && begun_ && position_ >= replay_.ticks()) end_playback(ReplayEnd::Cause::finished);
    begin();  // The end of one playback may have asked for the next.
}

void Replays::begin() {
    if (mode_ == Mode::idle || held_ || std::exchange(begun_, true)) return;
    random_ = Random{replay_.header.seed};
    position_ = 0;
    own_switches_.clear();
    for (const Switch& each : switches_.all()) {
        if (each.affects_rules) own_switches_.push_back({0, each.name, each.text()});
        note_flip(each);
    }
    if (playing()) {
        input_.reset();
        apply_flips();
    } else {
        input_.restart(queue_);
    }
}

// Bindings are taken at the first tick, so that they include those that the first scene loaded.
std::span<const InputEvent> Replays::take_events() {
    begin();  // A scene's constructor may have asked.
    const std::span<const InputEvent> real = queue_.take_tick();
    for (const InputEvent& event : real) {
        if (event.kind == InputEvent::Kind::pad_connected) plugged_in_[event.player] = event.down;
    }
    if (!begun_) return real;
    if (recording() && position_ == 0) replay_.header.bindings = input_.actions().to_text();
    if (!playing()) return real;
    if (position_ == 0) {
        own_bindings_ = input_.actions().to_text();
        input_.actions().set_from_text(replay_.header.bindings, "the replay's bindings");
    }
    if (playback_.interruptible && std::ranges::any_of(real, is_press)) stop_playing();
    apply_flips();
    return replay_.events(position_);
}

void Replays::end_tick(std::span<const InputEvent> events, std::uint64_t state_hash) {
    if (mode_ == Mode::idle || !begun_) return;
    if (recording()) replay_.add_tick(events, state_hash);
    if (playing() && !replay_.matches(position_, state_hash)) {
        end_playback(ReplayEnd::Cause::diverged);
        return;
    }
    ++position_;
}

void Replays::note_flip(const Switch& flipped) {
    if (recording() && begun_ && flipped.affects_rules) replay_.add_flip(flipped.name, flipped.text());
}

void Replays::apply_flips() {
    for (const ReplayFlip& flip : replay_.flips(position_)) switches_.set_now(flip.name, flip.value);
}

void Replays::end_playback(ReplayEnd::Cause cause) {
    mode_ = Mode::idle;
    skipping_ = 0;
    input_.reset();
    // A controller says that it is there only when it is plugged in.
    for (int player = 0; player < max_players; ++player) {
        if (plugged_in_[player]) queue_.push_front(std::array{InputEvent::pad_connected(true, player)});
    }
    if (own_bindings_) input_.actions().set_from_text(*std::exchange(own_bindings_, std::nullopt));
    for (const ReplayFlip& own : own_switches_) switches_.set_now(own.name, own.value);
    const ReplayOptions ended = std::move(playback_);
    if (ended.on_end) ended.on_end({cause, position_});
}

}  // namespace dunlin
