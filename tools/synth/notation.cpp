#include "synth/notation.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "dunlin/core/error.hpp"
#include "dunlin/core/format.hpp"
#include "dunlin/core/text.hpp"

namespace dunlin::synth {
namespace {

constexpr int most_notes = 100'000;
constexpr int drum_pitch = 69;
/// Lengths such as thirds of a step don't add up exactly.
constexpr double rounding = 1e-6;

bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

}  // namespace

int parse_pitch(std::string_view name) {
    const std::size_t letter = name.empty() ? std::string_view::npos : std::string_view{"CDEFGAB"}.find(name[0]);
    const int accidental = name.size() != 3 ? 0 : name[1] == '#' ? 1 : name[1] == 'b' ? -1 : 0;
    if (letter == std::string_view::npos || name.size() != (accidental == 0 ? 2U : 3U) || !is_digit(name.back()))
        throw Error{format("'{}' is not a note, such as D4, F#5 or Bb3", name)};
    constexpr std::array semitones{0, 2, 4, 5, 7, 9, 11};
    return 12 * (name.back() - '0' + 1) + semitones.at(letter) + accidental;
}

Notation::Notation(const Piece& piece, std::vector<Chord> chords, Part part)
    : steps_per_bar_{piece.steps_per_bar},
      step_seconds_{piece.step_seconds()},
      chords_{std::move(chords)},
      part_{std::move(part)} {}

void Notation::add(std::string_view word) {
    if (word == "|") return check_bar();
    if (word == "[") return repeats_.push_back({part_.steps, written_.size()});
    if (word.starts_with(']')) return close_repeat(word);
    add_notes(word);
}

void Notation::add_notes(std::string_view word) {
    std::string_view length = word;
    std::string_view names = take_until(length, ':');
    const double count = word.size() == names.size() ? 1 : parse_number(length).value_or(0);
    if (count < 0.01) throw Error{format("'{}' needs a number of steps after the colon", word)};
    const bool soft = names.ends_with('?');
    names.remove_suffix(soft ? 1 : 0);

    const Written common{.step = part_.steps, .steps = count / part_.speed, .strength = soft ? 0.5F : 1};
    part_.steps += common.steps;
    check_size(part_.steps, static_cast<double>(written_.size()));
    if (names == ".") return;
    do {
        const std::string_view name = take_until(names, '+');
        Written& note = written_.emplace_back(common);
        check_size(part_.steps, static_cast<double>(written_.size()));
        if (name.size() == 1 && is_digit(name[0]) && name[0] != '0') {
            note.chord_note = name[0] - '0';
            const auto lacks_it = [&](const Chord& chord) { return std::ssize(chord) < note.chord_note; };
            if (chords_.empty() || std::ranges::any_of(chords_, lacks_it))
                throw Error{format("'{}' needs a 'chords' line whose chords all have that many notes", name)};
        } else {
            note.pitch = name == "x" ? drum_pitch : parse_pitch(name);
        }
    } while (!names.empty());
}

void Notation::close_repeat(std::string_view word) {
    const double times = word.starts_with("]*") ? parse_number(word.substr(2)).value_or(0) : 0;
    if (times < 1 || times > 1000 || times != std::floor(times))
        throw Error{format("'{}' should be like ']*4', with a count from 1 to 1000", word)};
    if (repeats_.empty()) throw Error{format("'{}' has no '[' before it", word)};
    const Repeat repeat = repeats_.back();
    repeats_.pop_back();
    const double steps = part_.steps - repeat.step;
    const std::size_t end = written_.size();
    part_.steps += steps * (times - 1);
    check_size(part_.steps, static_cast<double>(end) + static_cast<double>(end - repeat.first_note) * (times - 1));
    for (int round = 1; round < times; ++round) {
        for (std::size_t index = repeat.first_note; index < end; ++index) {
            written_.push_back(written_[index]);
            written_.back().step += steps * round;
        }
    }
}

void Notation::check_bar() const {
    const double over = std::remainder(part_.steps, steps_per_bar_) * part_.speed;
    if (std::abs(over) > rounding) {
        throw Error{format("bar {} is {:g} steps too {}", std::max(std::lround(part_.steps / steps_per_bar_), 1L),
                           std::abs(over), over > 0 ? "long" : "short")};
    }
}

void Notation::check_size(double steps, double notes) const {
    if (steps * step_seconds_ > longest_sound_seconds || notes > most_notes)
        throw Error{format("a part can have at most {} seconds and {} notes", longest_sound_seconds, most_notes)};
}

Part Notation::finish() {
    if (!repeats_.empty()) throw Error{"a '[' in this part is never closed"};
    if (written_.empty()) throw Error{"this part has no notes"};
    for (const Written& note : written_) {
        const auto bar = static_cast<std::size_t>(note.step / steps_per_bar_ + rounding);
        const int pitch = note.chord_note == 0 ? note.pitch : chords_[bar % chords_.size()][note.chord_note - 1];
        part_.notes.push_back({note.step, note.steps, pitch, note.strength});
    }
    return std::move(part_);
}

}  // namespace dunlin::synth
