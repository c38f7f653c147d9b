#pragma once

#include <concepts>
#include <span>
#include <vector>

#include "dunlin/input/control.hpp"

namespace dunlin {

/// The name of something a player can do, such as "fire". It borrows the text. Letter case is ignored.
struct Action {
    template <std::convertible_to<std::string_view> Text>
    constexpr Action(const Text& text) : name{text} {}

    std::string_view name;
};

/// Which controls trigger each action: the game's defaults, and over them the player's own choices.
class Actions {
public:
    /// Starts with "left", "right", "up", "down", "confirm" and "back".
    Actions();

    /// Declares an action, or replaces its defaults. A player's choice still wins, even one loaded earlier.
    void bind(Action action, std::vector<Control> controls);
    /// Sets the player's choice, which to_text() keeps.
    void rebind(Action action, std::vector<Control> controls);
    /// Forgets the player's choice for one action, or for all.
    void restore_default(Action action);
    void restore_defaults();

    /// Those in force, valid until the next change. An action that was never bound throws Error.
    std::span<const Control> controls(Action action) const { return entries_[index_of(action)].in_force(); }
    /// The declared actions, for a rebinding screen.
    std::vector<std::string> names() const;
    /// The actions that a control triggers, for warning of a clash.
    std::vector<std::string> names_using(Control control) const;

    /// The player's choices, as versioned text.
    std::string to_text() const;
    /// Replaces all the player's choices. Bad text throws Error, naming `file` and the line, and changes nothing.
    void set_from_text(std::string_view text, std::string_view file = "bindings");

private:
    friend class PlayerInput;

    struct Entry {
        std::string name{};
        std::optional<std::vector<Control>> defaults{};
        std::optional<std::vector<Control>> chosen{};

        const std::vector<Control>& in_force() const { return chosen ? *chosen : *defaults; }
    };

    std::size_t index_of(Action action) const;
    Entry& find_or_add(std::string_view name);
    void load_choice(std::string_view line);

    std::vector<Entry> entries_;
};

}  // namespace dunlin
