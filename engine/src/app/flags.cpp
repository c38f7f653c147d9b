#include "dunlin/app/flags.hpp"

#include <CLI/CLI.hpp>

#include "app/arguments.hpp"
#include "core/numbers.hpp"
#include "core/path.hpp"
#include "dunlin/core/error.hpp"
#include "dunlin/core/log.hpp"
#include "dunlin/core/text.hpp"

namespace dunlin {

struct Flags::State {
    std::unique_ptr<CLI::App> owned{};
    CLI::App* parser{};
    std::vector<std::unique_ptr<Flags>> commands{};

    CLI::Option* add(std::string_view name, Callback<void(const std::string&)> take, std::string_view help) const {
        const bool optional = name.starts_with('[');
        const std::string bare{optional ? name.substr(1, name.size() - 2) : name};
        const auto take_all =
            [bare, shared = std::make_shared<decltype(take)>(std::move(take))](const CLI::results_t& values) {
                try {
                    for (const std::string& value : values) (*shared)(value);
                } catch (const Error& error) {
                    throw UsageError{format("{}: {}", bare, error.what())};
                }
                return true;
            };
        CLI::Option* option =
            parser->add_option(bare, take_all, std::string{help})->required(!optional && !name.starts_with('-'));
        return name.starts_with('-') ? option->take_last() : option;
    }
};

Flags::Flags(std::unique_ptr<State> state) : state_{std::move(state)} {}

Flags::Flags(std::string_view program, std::string_view program_version, std::string_view description)
    : state_{std::make_unique<State>()} {
    state_->owned = std::make_unique<CLI::App>(std::string{description}, std::string{program});
    state_->parser = state_->owned.get();
    state_->parser->set_version_flag("--version", format("{} {}", program, program_version));
    state_->parser->require_subcommand(0, 1);
}

Flags::~Flags() = default;

Flags& Flags::flag(std::string_view name, bool& value, std::string_view help) {
    state_->parser->add_flag_callback(
                      std::string{name}, [&value] { value = true; }, std::string{help})
        ->disable_flag_override();
    return *this;
}

Flags& Flags::text(std::string_view name, std::string& value, std::string_view help) {
    return custom(name, "TEXT", [&value](const std::string& given) { value = given; }, help);
}

Flags& Flags::list(std::string_view name, std::vector<std::string>& values, std::string_view help) {
    CLI::Option* option =
        state_->add(name, [&values](const std::string& item) { values.push_back(item); }, help)->take_all();
    if (name.starts_with('-')) {
        option->delimiter(',')->type_name("A,B");
    } else {
        option->expected(1, -1)->allow_extra_args();
    }
    return *this;
}

Flags& Flags::number(std::string_view name, int& value, int lowest, int highest, std::string_view help) {
    const auto take = [&value, lowest, highest](const std::string& given) {
        const std::optional<double> parsed = parse_number(given);
        if (!parsed || !is_whole_between(*parsed, lowest, highest)) {
            throw Error{format("'{}' is not a whole number from {} to {}", given, lowest, highest)};
        }
        value = static_cast<int>(*parsed);
    };
    return custom(name, "N", take, help);
}

Flags& Flags::number(std::string_view name, double& value, double lowest, double highest, std::string_view help) {
    const auto take = [&value, lowest, highest](const std::string& given) {
        const std::optional<double> parsed = parse_number(given);
        if (!parsed || *parsed < lowest || *parsed > highest)
            throw Error{format("'{}' is not a number from {} to {}", given, lowest, highest)};
        value = *parsed;
    };
    return custom(name, "X", take, help);
}

Flags& Flags::size(std::string_view name, IVec2& value, int largest, std::string_view help) {
    const auto take = [&value, largest](const std::string& given) {
        const std::optional<IVec2> parsed = parse_size(given, largest);
        if (!parsed)
            throw Error{format("'{}' is not two whole numbers from 1 to {} with an x between them", given, largest)};
        value = *parsed;
    };
    return custom(name, "WxH", take, help);
}

Flags& Flags::choose(std::string_view name, std::vector<std::string> names, Callback<void(int)> take,
                     std::string_view help) {
    const std::string shape = join(names, "|");
    auto take_name = [names = std::move(names),
                      chosen = std::make_unique<Callback<void(int)>>(std::move(take))](const std::string& given) {
        const auto found = std::ranges::find(names, lowercase(given));
        if (found == names.end()) throw Error{format("'{}' is not one of {}", given, join(names, ", "))};
        (*chosen)(static_cast<int>(found - names.begin()));
    };
    return custom(name, shape, std::move(take_name), help);
}

Flags& Flags::custom(std::string_view name, std::string_view shape, Callback<void(const std::string&)> take,
                     std::string_view help) {
    state_->add(name, std::move(take), help)->type_name(std::string{shape});
    return *this;
}

void Flags::set_heading(std::string_view heading) { state_->parser->option_defaults()->group(std::string{heading}); }

Flags& Flags::command(std::string_view name, std::string_view help) {
    auto state =
        std::make_unique<State>(State{.parser = state_->parser->add_subcommand(std::string{name}, std::string{help})});
    return *state_->commands.emplace_back(new Flags{std::move(state)});
}

bool Flags::parse(int argc, const char* const* argv) {
    const std::vector<std::string> arguments = utf8_arguments(argc, argv);
    if (argc > 0) state_->parser->name(to_utf8(to_path(arguments[0]).filename()));
    return parse(std::span{arguments}.subspan(std::min(argc, 1)));
}

bool Flags::parse(std::span<const std::string> arguments) {
    try {
        state_->parser->parse(std::vector<std::string>{arguments.rbegin(), arguments.rend()});
        return true;
    } catch (const CLI::Success& answered) {
        state_->parser->exit(answered);
        return false;
    } catch (const CLI::ParseError& error) {
        throw UsageError{error.what()};
    }
}

std::string Flags::chosen_command() const {
    const std::vector<CLI::App*> chosen = state_->parser->get_subcommands();
    return chosen.empty() ? "" : chosen[0]->get_name();
}

bool Flags::given(std::string_view name) const { return state_->parser->count(std::string{name}) > 0; }

std::vector<std::string> Flags::given_under(std::string_view heading) const {
    std::vector<std::string> arguments;
    for (const CLI::Option* option : std::as_const(*state_->parser).get_options()) {
        if (option->get_group() != heading) continue;
        for (const std::string& value : option->results()) {
            if (option->nonpositional()) arguments.push_back(option->get_name());
            if (option->get_expected() > 0) arguments.push_back(value);
        }
    }
    return arguments;
}

int exit_status_of(const Callback<void()>& body) {
    try {
        body();
        return 0;
    } catch (const UsageError& error) {
        log::error("{}\nRun with --help to see the flags.", error.what());
        return 2;
    } catch (const std::exception& error) {
        log::error("{}", error.what());
        return 1;
    }
}

}  // namespace dunlin
