#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <span>

#include "core/text_file.hpp"
#include "dunlin/core/error.hpp"
#include "dunlin/core/format.hpp"
#include "dunlin/core/text.hpp"
#include "synth/notation.hpp"

namespace dunlin::synth {
namespace {

constexpr std::size_t largest_source = 1 << 20;

void check_count(std::size_t count, std::size_t limit, std::string_view what) {
    if (count > limit) throw Error{format("there are more than the limit of {} {}", limit, what)};
}

using Words = std::span<const std::string_view>;

template <typename Owner>
struct Setting {
    double Owner::* member;
    double low;
    double high;
};
template <typename Owner>
using Settings = std::map<std::string_view, Setting<Owner>>;

/// The value that a table has for a name, or an Error that suggests another name.
template <typename Table>
const auto& look_up(const Table& table, std::string_view name, std::string_view kind) {
    if (const auto found = table.find(name); found != table.end()) return found->second;
    Suggestion suggestion{name};
    for (const auto& entry : table) suggestion.consider(entry.first);
    throw Error{format("there is no {} '{}'{}", kind, name, suggestion.text())};
}

/// Applies the `name=value` words, and returns the others.
template <typename Owner>
std::vector<std::string_view> apply_settings(const Settings<Owner>& settings, Words words, Owner& owner) {
    std::vector<std::string_view> others;
    for (std::string_view word : words) {
        if (word.find('=') == std::string_view::npos) {
            others.push_back(word);
            continue;
        }
        const std::string_view name = take_until(word, '=');
        const Setting<Owner>& setting = look_up(settings, name, "setting");
        const std::optional<double> value = parse_number(word);
        if (!value || *value < setting.low || *value > setting.high)
            throw Error{format("{} must be a number from {} to {}", name, setting.low, setting.high)};
        owner.*setting.member = *value;
    }
    return others;
}

void expect_none(Words words) {
    if (!words.empty()) throw Error{format("'{}' should be a setting, such as level=0.5", words[0])};
}

/// A comment starts with a word that starts with '#', since F#4 has one inside.
std::vector<std::string_view> split_words(std::string_view line) {
    std::vector<std::string_view> words;
    for (line = trimmed(line); !line.empty() && line[0] != '#'; line = trimmed(line)) {
        words.push_back(line.substr(0, line.find_first_of(" \t")));
        line.remove_prefix(words.back().size());
    }
    return words;
}

class Reader {
public:
    explicit Reader(Score& score) : score_{score} {}

    void read(std::string_view path, std::string_view text) {
        try {
            for (line_ = 1; !text.empty(); ++line_) {
                const auto words = split_words(take_until(text, '\n'));
                if (!words.empty()) read_line(words);
            }
            finish_block();
        } catch (const Error& error) {
            throw Error{path, line_, error.what()};
        }
    }

private:
    void read_line(Words words) {
        const std::string_view keyword = words[0];
        constexpr std::array<std::string_view, 6> keywords{"instrument", "chord", "sound", "loop", "chords", "part"};
        if (std::ranges::find(keywords, keyword) == keywords.end()) return continue_block(words);
        if (words.size() < 2) throw Error{format("'{}' needs a name after it", keyword)};
        if (keyword == "chords" || keyword == "part") {
            if (piece_ == nullptr) throw Error{format("'{}' belongs under a 'sound' or a 'loop'", keyword)};
            finish_part();
            return keyword == "part" ? start_part(words[1], words.subspan(2)) : add_chords(words.subspan(1));
        }
        finish_block();
        block_line_ = line_;
        if (keyword == "instrument") return start_instrument(words[1], words.subspan(2));
        if (keyword == "chord") return define_chord(words[1], words.subspan(2));
        start_piece(words[1], keyword == "loop", words.subspan(2));
    }

    void continue_block(Words words) {
        if (notation_) {
            for (const std::string_view word : words) notation_->add(word);
        } else if (instrument_ != nullptr) {
            Layer& layer = instrument_->emplace_back(layer_defaults_);
            check_count(instrument_->size(), 32, "layers in an instrument");
            layer.wave = look_up(waves_, words[0], "wave");
            expect_none(apply_settings(layer_settings_, words.subspan(1), layer));
            if (layer.lowpass > 0 && layer.bandpass > 0) throw Error{"a layer has a lowpass or a bandpass, not both"};
        } else {
            throw Error{format("expected instrument, chord, sound, loop, chords or part, but found '{}'", words[0])};
        }
    }

    template <typename Table>
    static auto& define(Table& table, std::string_view name) {
        const auto [entry, is_new] = table.try_emplace(std::string{name});
        if (!is_new) throw Error{format("'{}' is defined twice", name)};
        return entry->second;
    }

    void start_instrument(std::string_view name, Words words) {
        instrument_ = &define(score_.instruments, name);
        layer_defaults_ = {};
        expect_none(apply_settings(layer_settings_, words, layer_defaults_));
    }

    void define_chord(std::string_view name, Words notes) {
        check_count(notes.size(), 16, "notes in a chord");
        std::ranges::transform(notes, std::back_inserter(define(score_.chords, name)), parse_pitch);
    }

    void start_piece(std::string_view file, bool loop, Words words) {
        if (!(file.ends_with(".wav") || file.ends_with(".ogg")) || file.find_first_of("/\\") != std::string_view::npos)
            throw Error{format("'{}' should be a file name that ends in .wav or .ogg, with no folder", file)};
        if (std::ranges::find(score_.pieces, file, &Piece::file) != score_.pieces.end())
            throw Error{format("'{}' is defined twice", file)};
        piece_ = &score_.pieces.emplace_back(Piece{.file = std::string{file}, .loop = loop});
        expect_none(apply_settings(piece_settings_, words, *piece_));
    }

    void add_chords(Words names) {
        check_count(chords_.size() + names.size(), 1024, "chords in a sound");
        for (const std::string_view name : names) chords_.push_back(look_up(score_.chords, name, "chord"));
    }

    void start_part(std::string_view instrument, Words words) {
        check_count(++parts_, 4096, "parts in a source");
        Part part{.instrument = look_up(score_.instruments, instrument, "instrument")};
        const auto notes = apply_settings(part_settings_, words, part);
        notation_.emplace(*piece_, chords_, std::move(part));
        part_line_ = line_;
        continue_block(notes);
    }

    void finish_part() {
        if (!notation_) return;
        std::swap(line_, part_line_);
        const double steps = piece_->parts.emplace_back(notation_->finish()).steps;
        notes_ += piece_->parts.back().notes.size();
        check_count(notes_, 1'000'000, "notes in a source");
        const double first = piece_->parts.front().steps;
        if (piece_->loop && std::abs(steps - first) > 1e-3) {
            throw Error{format("this part has {:g} bars, but the loop's first has {:g}", steps / piece_->steps_per_bar,
                               first / piece_->steps_per_bar)};
        }
        line_ = part_line_;
        notation_.reset();
    }

    void finish_block() {
        finish_part();
        if ((piece_ != nullptr && piece_->parts.empty()) || (instrument_ != nullptr && instrument_->empty())) {
            line_ = block_line_;
            throw Error{piece_ != nullptr ? "this has no parts" : "this instrument has no layers"};
        }
        piece_ = nullptr;
        instrument_ = nullptr;
        chords_.clear();
    }

    const std::map<std::string_view, Wave> waves_{{"sine", Wave::sine},
                                                  {"triangle", Wave::triangle},
                                                  {"saw", Wave::saw},
                                                  {"square", Wave::square},
                                                  {"noise", Wave::noise}};
    const Settings<Layer> layer_settings_{
        {"level", {&Layer::level, 0, 10}},
        {"pan", {&Layer::pan, -1, 1}},
        {"ratio", {&Layer::ratio, 0.01, 64}},
        {"delay", {&Layer::delay, 0, 10}},
        {"attack", {&Layer::attack, 0.0005, 10}},
        {"decay", {&Layer::decay, 0.001, 60}},
        {"sustain", {&Layer::sustain, 0, 1}},
        {"release", {&Layer::release, 0.002, 10}},
        {"bend", {&Layer::bend, -48, 48}},
        {"bend-time", {&Layer::bend_time, 0.001, 10}},
        {"vibrato", {&Layer::vibrato, 0, 12}},
        {"vibrato-rate", {&Layer::vibrato_rate, 0.1, 100}},
        {"fm", {&Layer::fm, 0, 20}},
        {"fm-ratio", {&Layer::fm_ratio, 0.01, 32}},
        {"fm-decay", {&Layer::fm_decay, 0.001, 60}},
        {"lowpass", {&Layer::lowpass, 20, 14000}},
        {"bandpass", {&Layer::bandpass, 20, 14000}},
        {"resonance", {&Layer::resonance, 0.3, 30}},
        {"sweep", {&Layer::sweep, -8, 8}},
        {"sweep-time", {&Layer::sweep_time, 0.001, 10}},
    };
    const Settings<Part> part_settings_{
        {"level", {&Part::level, 0, 10}},           {"pan", {&Part::pan, -1, 1}},
        {"transpose", {&Part::transpose, -48, 48}}, {"speed", {&Part::speed, 0.1, 16}},
        {"reverb", {&Part::reverb, 0, 4}},          {"echo", {&Part::echo, 0, 1}},
    };
    const Settings<Piece> piece_settings_{
        {"tempo", {&Piece::tempo, 20, 2000}},          {"beat", {&Piece::steps_per_beat, 1, 16}},
        {"bar", {&Piece::steps_per_bar, 1, 64}},       {"swing", {&Piece::swing, 0, 0.5}},
        {"loudness", {&Piece::loudness, -60, -6}},     {"room", {&Piece::room, 0.1, 10}},
        {"echo-steps", {&Piece::echo_steps, 0.1, 16}},
    };

    Score& score_;
    int line_{};
    int block_line_{};
    int part_line_{};
    std::size_t parts_{};
    std::size_t notes_{};
    Instrument* instrument_{};
    Layer layer_defaults_;
    Piece* piece_{};
    std::vector<Chord> chords_;
    std::optional<Notation> notation_;
};

}  // namespace

void read_score(Score& score, std::string_view path, std::string bytes) {
    if (bytes.size() > largest_source) throw Error{path, 0, "is larger than the limit of 1 MiB"};
    Reader{score}.read(path, text_of(path, std::move(bytes)));
}

}  // namespace dunlin::synth
