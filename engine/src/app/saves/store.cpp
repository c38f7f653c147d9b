#include "dunlin/app/store.hpp"

#include <SDL_error.h>
#include <SDL_filesystem.h>
#include <SDL_stdinc.h>

#include <algorithm>
#include <map>

#include "app/saves/save_slot.hpp"
#include "dunlin/app/replays.hpp"
#include "dunlin/core/error.hpp"
#include "dunlin/core/log.hpp"
#include "dunlin/core/text.hpp"

namespace dunlin {
namespace {

using Kind = StoreProblem::Kind;

// A game that never asks for its problems must not hoard them.
constexpr std::size_t max_problems = 64;

std::string folder_name_of(std::string_view title) {
    std::string name{trimmed(title)};
    const auto forbidden = [](unsigned char c) {
        return c < ' ' || std::string_view{R"(/\:*?"<>|)"}.find(static_cast<char>(c)) != std::string_view::npos;
    };
    std::ranges::replace_if(name, forbidden, '_');
    if (name.empty() || name.ends_with('.')) name += '_';
    return name;
}

// SDL would take an empty XDG_DATA_HOME for the root folder, where it is meant to count as unset.
void fill_empty_data_home() {
    const char* data = SDL_getenv("XDG_DATA_HOME");
    const char* home = SDL_getenv("HOME");
    if (data != nullptr && *data == '\0' && home != nullptr)
        SDL_setenv("XDG_DATA_HOME", format("{}/.local/share", home).c_str(), 1);
}

SaveData upgraded(SaveFile save, const LoadOptions& options) {
    for (; options.upgrade && save.version < options.version; ++save.version) options.upgrade(save.data, save.version);
    return std::move(save.data);
}

}  // namespace

struct Store::State {
    struct Known {
        std::optional<int> version{};
        /// The game went on without the file, so what it saves must not replace it even if it can be read by then.
        bool unread{};
        /// What the disk does not hold. Empty text stands for a removal.
        std::optional<std::string> in_memory{};
    };

    StoreOptions options;
    Replays* replays;
    std::string why_no_folder{};
    std::map<std::string, Known> known{};
    std::vector<StoreProblem> problems{};

    bool read_only() const { return replays != nullptr && replays->read_only(); }

    // Asked for late, because SDL makes the folder, and a game that saves nothing should leave none.
    const std::string& folder() {
        if (options.folder.empty() && std::exchange(options.user_folder, false)) {
            fill_empty_data_home();
            const std::unique_ptr<char, decltype(&SDL_free)> path{
                SDL_GetPrefPath("", folder_name_of(options.game).c_str()), SDL_free};
            options.folder = path ? path.get() : "";
            if (path) options.folder.pop_back();
            if (!path) why_no_folder = format("there is no folder for saves: {}", SDL_GetError());
        }
        return options.folder;
    }

    void report(Kind kind, std::string_view name, std::string_view text) {
        const auto same = [&](const StoreProblem& other) { return other.name == name && other.text == text; };
        if (std::ranges::any_of(problems, same)) return;
        log::warn("{}", text);
        if (problems.size() < max_problems) problems.push_back({kind, std::string{name}, std::string{text}});
    }

    SaveSlot slot(std::string_view name) {
        return {folder(), file_stem_of(name),
                [this, name](Kind kind, std::string_view text) { report(kind, name, text); }};
    }

    SaveData load(std::string_view name, Known& entry, const LoadOptions& wanted) {
        if (entry.in_memory || folder().empty()) {
            if (!entry.in_memory || entry.in_memory->empty()) return {};
            SaveFile save = decode_save(name, *entry.in_memory);
            return save.newer_than(wanted.version) ? SaveData{} : upgraded(std::move(save), wanted);
        }
        try {
            const SaveSlot files = slot(name);
            std::optional<SaveFile> save = read_only() ? files.peek(wanted.version) : files.claim(wanted.version);
            if (!read_only()) entry.unread = false;
            try {
                if (save) return upgraded(*std::move(save), wanted);
            } catch (const Error& error) {
                if (!read_only()) files.set_aside_damaged(error.what());
            }
        } catch (const Error& error) {
            entry.unread = true;
            report(Kind::unreadable, name, error.what());
        }
        return {};
    }

    // Null data removes the save.
    bool replace(std::string_view name, const SaveData* data, std::optional<int> version) {
        Known& entry = known[file_stem_of(name)];
        if (read_only()) return true;
        const int own_version = std::max(version.value_or(entry.version.value_or(1)), 1);
        try {
            entry.in_memory = data != nullptr ? encode_save(*data, own_version) : "";
            if (folder().empty() && why_no_folder.empty()) return true;
            if (folder().empty()) throw Error{why_no_folder};
            if (entry.unread) throw Error{"its file could not be loaded, and is left as it is"};
            const SaveSlot files = slot(name);
            files.claim(own_version);
            data != nullptr ? files.write(*entry.in_memory) : files.remove();
            entry.in_memory.reset();
            return true;
        } catch (const Error& error) {
            report(Kind::not_saved, name,
                   format("'{}' was not {}: {}", name, data != nullptr ? "saved" : "removed", error.what()));
            return false;
        }
    }

    // A playback gives the answer that the recording got.
    template <typename Ask>
    SaveData answer(std::string_view question, std::string_view name, Ask ask) {
        if (replays == nullptr) return ask();
        const std::string key = format("{} {}", question, file_stem_of(name));
        if (const std::string* kept = replays->recall(key)) return decode_save("the replay's " + key, *kept).data;
        SaveData data = ask();
        if (replays->recording()) replays->keep(key, encode_save(data, 1));
        return data;
    }
};

Store::Store(StoreOptions options, Replays* replays) : state_{new State{std::move(options), replays}} {}

Store::~Store() = default;

SaveData Store::load(std::string_view name, const LoadOptions& options) {
    DUNLIN_CHECK(options.version >= 1, "the versions of a save count from 1");
    State::Known& entry = state_->known[file_stem_of(name)];
    entry.version = options.version;
    const auto ask = [&] { return state_->load(name, entry, options); };
    return options.affects_rules ? state_->answer("load", name, ask) : ask();
}

bool Store::save(std::string_view name, const SaveData& data, std::optional<int> version) {
    return state_->answer("save", name, [&]() -> SaveData { return state_->replace(name, &data, version); }).as(true);
}

void Store::remove(std::string_view name, std::optional<int> version) { state_->replace(name, nullptr, version); }

bool Store::exists(std::string_view name) {
    const State::Known& entry = state_->known[file_stem_of(name)];
    const auto ask = [&]() -> SaveData {
        if (entry.in_memory) return !entry.in_memory->empty();
        return !folder().empty() && state_->slot(name).exists(entry.version);
    };
    return state_->answer("exists", name, ask).as(false);
}

std::vector<StoreProblem> Store::take_problems() { return std::exchange(state_->problems, {}); }

const std::string& Store::folder() { return state_->folder(); }

}  // namespace dunlin
