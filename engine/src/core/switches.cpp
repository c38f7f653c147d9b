#include "dunlin/core/switches.hpp"

#include <algorithm>
#include <utility>

#include "dunlin/core/error.hpp"
#include "dunlin/core/format.hpp"
#include "dunlin/core/text.hpp"

namespace dunlin {

std::string Switch::text() const {
    return kind == Kind::number ? format("{}", value) : choices[static_cast<std::size_t>(value)];
}

const Switch& Switches::add(std::string name, std::string help) {
    return add({.name = std::move(name), .help = std::move(help)});
}

const Switch& Switches::add(Switch added) {
    if (added.name == "all" || std::ranges::count(switches_, added.name, &Switch::name) > 0) {
        throw Error{format("the switch name '{}' is taken", added.name)};
    }
    if (added.kind == Switch::Kind::toggle) added.choices = {"off", "on"};
    const bool is_number = added.kind == Switch::Kind::number;
    const bool in_range = is_number ? added.value >= added.lowest && added.value <= added.highest
                                    : added.value >= 0 && added.value < static_cast<double>(added.choices.size());
    if (!in_range) throw Error{format("the switch '{}' cannot start at {}", added.name, added.value)};
    wanted_.push_back(added.value);
    changed_.reserve(wanted_.capacity());
    return switches_.emplace_back(std::move(added));
}

void Switches::set(std::string_view name, std::string_view value) {
    const std::size_t index = index_of(name);
    const Switch& target = switches_[index];
    if (target.kind == Switch::Kind::number) {
        const std::optional<double> number = parse_number(value);
        if (!number || *number < target.lowest || *number > target.highest) {
            throw Error{
                format("{} takes a number from {} to {}, not '{}'", name, target.lowest, target.highest, value)};
        }
        wanted_[index] = *number;
        return;
    }
    const auto choice = std::ranges::find(target.choices, value);
    if (choice == target.choices.end()) {
        throw Error{format("{} takes one of {}, not '{}'", name, join(target.choices, ", "), value)};
    }
    wanted_[index] = static_cast<double>(choice - target.choices.begin());
}

void Switches::set_now(std::string_view name, std::string_view value) {
    set(name, value);
    const std::size_t index = index_of(name);
    switches_[index].value = wanted_[index];
}

void Switches::turn(std::string_view name, bool on) {
    if (name != "all") {
        set(name, on ? "on" : "off");
        return;
    }
    for (const Switch& each : switches_) {
        if (each.kind == Switch::Kind::toggle) turn(each.name, on);
    }
}

const std::vector<const Switch*>& Switches::apply() {
    changed_.clear();
    for (std::size_t i = 0; i < wanted_.size(); ++i) {
        if (std::exchange(switches_[i].value, wanted_[i]) != wanted_[i]) changed_.push_back(&switches_[i]);
    }
    return changed_;
}

std::size_t Switches::index_of(std::string_view name) const {
    const auto found = std::ranges::find(switches_, name, &Switch::name);
    if (found != switches_.end()) return static_cast<std::size_t>(found - switches_.begin());
    Suggestion suggestion{name};
    for (const Switch& each : switches_) suggestion.consider(each.name);
    throw Error{format("there is no switch named '{}'{}", name, suggestion.text())};
}

}  // namespace dunlin
