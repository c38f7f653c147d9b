#include <algorithm>

#include "dunlin/asset/map_properties.hpp"
#include "dunlin/core/error.hpp"
#include "dunlin/core/format.hpp"

namespace dunlin {

Properties::Properties(std::string path, Values values) {
    if (!values.empty()) sets_.push_back(std::make_shared<const Set>(Set{std::move(path), std::move(values)}));
}

const Properties::Value* Properties::find(std::string_view name) const {
    for (const auto& set : sets_) {
        if (const auto found = set->values.find(name); found != set->values.end()) return &found->second;
    }
    return nullptr;
}

void Properties::fail(std::string_view name, std::string_view wanted) const {
    const auto owner = std::ranges::find_if(sets_, [name](const auto& set) { return set->values.contains(name); });
    throw Error{(*owner)->path, 0, format("the property '{}' is not {}", name, wanted)};
}

template <typename T>
const T* Properties::typed(std::string_view name, std::string_view wanted) const {
    const Value* value = find(name);
    if (value != nullptr && !std::holds_alternative<T>(*value)) fail(name, wanted);
    return std::get_if<T>(value);
}

bool Properties::flag(std::string_view name, bool fallback) const {
    const auto* value = typed<bool>(name, "a bool");
    return value != nullptr ? *value : fallback;
}

float Properties::number(std::string_view name, float fallback) const {
    const auto* value = typed<double>(name, "a number");
    return value != nullptr ? static_cast<float>(*value) : fallback;
}

int Properties::integer(std::string_view name, int fallback) const {
    const auto* value = typed<double>(name, "an int");
    if (value == nullptr) return fallback;
    if (*value != std::floor(*value) || *value < -0x1p31 || *value >= 0x1p31) fail(name, "an int");
    return static_cast<int>(*value);
}

std::string_view Properties::text(std::string_view name, std::string_view fallback) const {
    const auto* value = typed<std::string>(name, "a string");
    return value != nullptr ? *value : fallback;
}

Color Properties::color(std::string_view name, Color fallback) const {
    const auto* value = typed<Color>(name, "a colour");
    return value != nullptr ? *value : fallback;
}

Properties::Values Properties::all() const {
    Values values;
    for (const auto& set : sets_) values.insert(set->values.begin(), set->values.end());
    return values;
}

void Properties::inherit(const Properties& defaults) {
    sets_.insert(sets_.end(), defaults.sets_.begin(), defaults.sets_.end());
}

}  // namespace dunlin
