// The files that a player has, and the small formats.
#include <zlib.h>

#include <filesystem>

#include "blocks/saves.hpp"
#include "bullets/kept_run.hpp"
#include "common/high_scores.hpp"
#include "common/settings.hpp"
#include "dunlin/asset/translations.hpp"
#include "dunlin/audio/audio.hpp"
#include "dunlin/core/file.hpp"
#include "dunlin/core/text.hpp"
#include "dunlin/input/input.hpp"
#include "dunlin/input/replay.hpp"
#include "fuzz/targets.hpp"
#include "synth/score.hpp"

namespace dunlin::fuzz {
namespace {

constexpr std::string_view replay_magic = "DUNLINRP";

std::string packed_replay(std::string_view body) {
    uLongf size = compressBound(body.size());
    std::string packed(size, '\0');
    compress2(reinterpret_cast<Bytef*>(packed.data()), &size, reinterpret_cast<const Bytef*>(body.data()), body.size(),
              Z_NO_COMPRESSION);
    packed.resize(size);
    const uLong checksum = crc32_z(0, reinterpret_cast<const Bytef*>(packed.data()), packed.size());
    std::string file{replay_magic};
    for (const std::size_t number : std::array<std::size_t, 4>{1, body.size(), checksum, packed.size()}) {
        for (unsigned shift = 0; shift < 32; shift += 8) file += static_cast<char>(number >> shift);
    }
    return file + packed;
}

SaveData load_save(const Workshop& workshop, std::string_view input) {
    const std::string folder = workshop.folder / "saves";
    const std::filesystem::path path{std::u8string{folder.begin(), folder.end()}};
    std::filesystem::remove_all(path);
    std::filesystem::create_directory(path);
    workshop.write("saves/slot.json", input);
    Store store{{.folder = folder}};
    SaveData data = store.load("slot");
    for (const StoreProblem& problem : store.take_problems()) throw Error{problem.text};
    return data;
}

void resume_blocks(Store& store) {
    std::optional<demo::blocks::Game> game = demo::blocks::saves::latest(store);
    if (!game) return;
    game->undo();
    demo::blocks::saves::keep(store, game->progress());
}

void watch_run(SaveData data, const demo::bullets::PatternBook& patterns) {
    if (!data.has("helms")) return;
    // A player could copy this from a real run.
    data.set("rules", demo::bullets::KeptRun{patterns, {}}.data()["rules"]);
    const std::optional<demo::bullets::KeptRun> run = demo::bullets::KeptRun::from(data, patterns);
    if (!run) return;
    demo::bullets::Battle battle{patterns, run->setup()};
    for (std::size_t tick = 0; run->play(battle, tick);) insist(++tick < 60'000, "a kept run ends");
}

void use_bindings(std::string_view text) {
    Actions actions;
    actions.set_from_text(text);
    Actions again;
    again.set_from_text(actions.to_text());
    insist(again.to_text() == actions.to_text(), "bindings that were saved load the same");
}

void use_sound(const Workshop& workshop, std::string_view input) {
    workshop.write("first", input);
    Assets assets{workshop.assets_options()};
    Audio audio{assets, {.device = false}};
    audio.play(audio.sound("first"), {.pitch = 3, .loop = true});
    std::array<float, 256> samples{};
    audio.mix(samples);
    for (const float sample : samples) insist(std::abs(sample) <= 1, "samples are from -1 to 1");
}

void use_translations(const Workshop& workshop, std::string_view input) {
    Translations translations;
    translations.load(workshop.write("first", input));
    for (const std::string& language : translations.languages()) {
        translations.set_language(language);
        translations.untranslated(language);
        const auto fill = [&] { translations("{} of {:.1f}", 1, 2.5); };
        insist(test::error_of(fill) == test::error_of([] {}), "a translation that loads can be filled in");
    }
}

void use_score(std::string_view input) {
    synth::Score score;
    synth::read_score(score, "score", std::string{input});
    for (const synth::Piece& piece : score.pieces) {
        for (const synth::Part& part : piece.parts)
            insist(part.steps * piece.step_seconds() <= synth::longest_sound_seconds, "no part is over the limit");
    }
}

}  // namespace

void try_replay(const Workshop& /*workshop*/, std::string_view input) {
    const Replay replay = Replay::from_bytes(input.starts_with(replay_magic) ? input : packed_replay(input));
    insist(Replay::from_bytes(replay.to_bytes()) == replay, "a replay that was saved loads the same");
    Input played{seconds(1.0 / replay.header.tick_rate)};
    played.actions().set_from_text(replay.header.bindings);
    for (std::int64_t tick = 0; tick < replay.ticks(); ++tick) {
        replay.flips(tick);
        played.begin_tick(replay.events(tick));
        insist(length(played.direction()) <= 1.001F, "a direction is no longer than 1");
    }
}

void try_save(const Workshop& workshop, std::string_view input) {
    const SaveData data = load_save(workshop, input);
    Store store;
    if (!store.save("blocks", data) || !store.save("scores-field", data)) return;
    insist(store.load("blocks") == data, "data that was saved loads the same");
    resume_blocks(store);
    demo::add_high_score(store, demo::score_tables::island, 50);
    watch_run(data, workshop.patterns);
    use_bindings(demo::Settings::from(data).bindings);
}

void try_small(const Workshop& workshop, std::string_view input) {
    if (input.starts_with("RIFF") || input.starts_with("OggS")) return use_sound(workshop, input);
    const std::string text = decode_text(std::string{input});
    if (trimmed(text).starts_with('{')) return use_translations(workshop, input);
    if (trimmed(text).starts_with("dunlin")) return use_bindings(input);
    use_score(input);
}

}  // namespace dunlin::fuzz
