#include "dunlin/input/actions.hpp"

#include <algorithm>

#include "core/text_file.hpp"
#include "dunlin/core/error.hpp"
#include "dunlin/core/format.hpp"
#include "dunlin/core/text.hpp"

namespace dunlin {
namespace {

constexpr std::string_view signature = "dunlin-bindings";
constexpr int bindings_version = 1;
// These bound the time that loading a file can take.
constexpr std::size_t max_actions = 256;
constexpr std::size_t max_controls = 32;

bool same_name(std::string_view a, std::string_view b) {
    const auto lower = [](char letter) { return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter; };
    return std::ranges::equal(a, b, {}, lower, lower);
}

void check_control_count(std::size_t count) {
    if (count > max_controls) throw Error{format("an action can have at most {} controls", max_controls)};
}

void check_signature(std::string_view line) {
    const double version = parse_number(line.substr(std::min(line.size(), signature.size()))).value_or(0);
    if (!same_name(line.substr(0, signature.size()), signature) || version < bindings_version) {
        throw Error{format("bindings must start with '{} {}'", signature, bindings_version)};
    }
    if (version > bindings_version) {
        throw Error{
            format("these bindings are version {}, and this build reads version {}", version, bindings_version)};
    }
}

}  // namespace

Actions::Actions() {
    bind("left", {Key::left, Key::a, PadButton::left, Control::negative(PadAxis::left_x)});
    bind("right", {Key::right, Key::d, PadButton::right, PadAxis::left_x});
    bind("up", {Key::up, Key::w, PadButton::up, Control::negative(PadAxis::left_y)});
    bind("down", {Key::down, Key::s, PadButton::down, PadAxis::left_y});
    bind("confirm", {Key::enter, Key::space, Key::keypad_enter, PadButton::a});
    bind("back", {Key::escape, PadButton::b});
}

void Actions::bind(Action action, std::vector<Control> controls) {
    check_control_count(controls.size());
    find_or_add(action.name).defaults = std::move(controls);
}

void Actions::rebind(Action action, std::vector<Control> controls) {
    check_control_count(controls.size());
    entries_[index_of(action)].chosen = std::move(controls);
}

void Actions::restore_default(Action action) { entries_[index_of(action)].chosen.reset(); }

void Actions::restore_defaults() {
    for (Entry& entry : entries_) entry.chosen.reset();
}

std::vector<std::string> Actions::names() const {
    std::vector<std::string> declared;
    for (const Entry& entry : entries_) {
        if (entry.defaults) declared.push_back(entry.name);
    }
    return declared;
}

std::vector<std::string> Actions::names_using(Control control) const {
    const auto is_control = [control](Control bound) {
        return bound.kind() == control.kind() && bound.code() == control.code();
    };
    std::vector<std::string> users = names();
    std::erase_if(users, [&](const std::string& name) { return std::ranges::none_of(controls(name), is_control); });
    return users;
}

std::size_t Actions::index_of(Action action) const {
    for (std::size_t index = 0; index < entries_.size(); ++index) {
        if (entries_[index].defaults && same_name(entries_[index].name, action.name)) return index;
    }
    Suggestion suggestion{action.name};
    for (const std::string& name : names()) suggestion.consider(name);
    throw Error{format("no action is named '{}'{}", action.name, suggestion.text())};
}

// Entries are never removed, because an Input remembers consumed presses by index.
Actions::Entry& Actions::find_or_add(std::string_view name) {
    for (Entry& entry : entries_) {
        if (!same_name(entry.name, name)) continue;
        if (!entry.defaults) entry.name = name;
        return entry;
    }
    if (name.empty() || name != trimmed(name) || name.find_first_of("=#\n") != std::string_view::npos) {
        throw Error{format("'{}' cannot name an action: use words, without '=' or '#'", first_characters(name, 40))};
    }
    if (entries_.size() == max_actions) throw Error{format("there can be at most {} actions", max_actions)};
    return entries_.emplace_back(Entry{.name = std::string{name}});
}

std::string Actions::to_text() const {
    std::string text = format("{} {}\n", signature, bindings_version);
    for (const Entry& entry : entries_) {
        if (!entry.chosen) continue;
        std::vector<std::string> chosen;
        for (const Control control : *entry.chosen) chosen.push_back(control.name());
        text += format("{} ={}{}\n", entry.name, chosen.empty() ? "" : " ", join(chosen, ", "));
    }
    return text;
}

void Actions::set_from_text(std::string_view text, std::string_view file) {
    const std::string decoded = text_of(file, std::string{text});
    Actions loaded = *this;
    loaded.restore_defaults();
    bool has_signature = false;
    std::string_view rest = decoded;
    for (int number = 1; !rest.empty(); ++number) {
        std::string_view line = take_until(rest, '\n');
        line = trimmed(take_until(line, '#'));
        if (line.empty()) continue;
        try {
            if (has_signature) {
                loaded.load_choice(line);
            } else {
                check_signature(line);
            }
        } catch (const Error& error) {
            throw Error{file, number, error.what()};
        }
        has_signature = true;
    }
    *this = std::move(loaded);
}

void Actions::load_choice(std::string_view line) {
    if (line.find('=') == std::string_view::npos) throw Error{"expected 'action = control, control'"};
    Entry& entry = find_or_add(trimmed(take_until(line, '=')));
    if (entry.chosen) throw Error{format("'{}' is bound twice", first_characters(entry.name, 40))};
    entry.chosen.emplace();
    while (!line.empty()) {
        entry.chosen->push_back(Control::named(take_until(line, ',')));
        check_control_count(entry.chosen->size());
    }
}

}  // namespace dunlin
