#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "dunlin/core/callback.hpp"
#include "dunlin/core/vec2.hpp"

namespace dunlin {

/// A program's command line, with --help and --version. Each variable must outlive parse(), and keeps its value if
/// its flag is not given. A name without dashes is a required argument, or an optional one inside [brackets].
class Flags {
public:
    Flags(std::string_view program, std::string_view program_version, std::string_view description);
    Flags(const Flags&) = delete;
    Flags& operator=(const Flags&) = delete;
    ~Flags();

    Flags& flag(std::string_view name, bool& value, std::string_view help);
    Flags& text(std::string_view name, std::string& value, std::string_view help);
    /// A flag takes its items with commas between them, and may be repeated. An argument takes all that are left.
    Flags& list(std::string_view name, std::vector<std::string>& values, std::string_view help);
    Flags& number(std::string_view name, int& value, int lowest, int highest, std::string_view help);
    Flags& number(std::string_view name, double& value, double lowest, double highest, std::string_view help);
    /// Written as 1280x720.
    Flags& size(std::string_view name, IVec2& value, int largest, std::string_view help);
    /// `names` are those of the enum's values, in order.
    template <typename Enum>
    Flags& choice(std::string_view name, Enum& value, std::vector<std::string> names, std::string_view help) {
        return choose(name, std::move(names), [&value](int index) { value = static_cast<Enum>(index); }, help);
    }
    /// For any other value. `take` throws Error to refuse one. `shape` stands for the value in --help.
    Flags& custom(std::string_view name, std::string_view shape, Callback<void(const std::string&)> take,
                  std::string_view help);

    /// The flags added from now on are listed in --help under this heading. An empty one hides them.
    void set_heading(std::string_view heading);
    /// Adds a subcommand, and returns its own flags.
    Flags& command(std::string_view name, std::string_view help);

    /// False if it has answered --help or --version, and the program should end. A bad flag throws UsageError.
    bool parse(int argc, const char* const* argv);
    bool parse(std::span<const std::string> arguments);
    /// Empty if there was none.
    std::string chosen_command() const;
    bool given(std::string_view name) const;
    /// The flags under one heading that were given, in a form that parse() takes.
    std::vector<std::string> given_under(std::string_view heading) const;

private:
    struct State;
    explicit Flags(std::unique_ptr<State> state);
    Flags& choose(std::string_view name, std::vector<std::string> names, Callback<void(int)> take,
                  std::string_view help);

    std::unique_ptr<State> state_;
};

/// Runs a program's body, and logs what it throws. Gives 0, or 2 for a UsageError, or 1 for any other exception.
int exit_status_of(const Callback<void()>& body);

}  // namespace dunlin
