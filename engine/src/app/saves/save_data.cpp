#include "dunlin/app/save_data.hpp"

#include <algorithm>

namespace dunlin {
namespace {

template <typename Members>
auto place_of(Members& members, std::string_view key) {
    return std::lower_bound(members.begin(), members.end(), key,
                            [](const SaveData::Member& member, std::string_view other) { return member.key < other; });
}

template <typename Kind>
Kind& become(SaveData::Value& value) {
    return std::holds_alternative<Kind>(value) ? std::get<Kind>(value) : value.emplace<Kind>();
}

}  // namespace

SaveData::SaveData() = default;
SaveData::SaveData(const SaveData& other) = default;
SaveData::SaveData(SaveData&& other) noexcept = default;
SaveData::~SaveData() = default;

SaveData& SaveData::operator=(SaveData other) noexcept {
    value_ = std::move(other.value_);
    return *this;
}

SaveData::SaveData(std::string bytes) : value_{std::move(bytes)} {}
SaveData::SaveData(std::string_view bytes) : value_{std::string{bytes}} {}
SaveData::SaveData(const char* text) : value_{std::string{text}} {}

SaveData::SaveData(Members members) {
    std::ranges::stable_sort(members, {}, &Member::key);
    for (Member& member : members) set(member.key, std::move(member.value));
    become<Members>(value_);
}

const SaveData& SaveData::operator[](std::string_view key) const {
    static const SaveData nothing;
    const std::span<const Member> all = members();
    const auto place = place_of(all, key);
    return place != all.end() && place->key == key ? place->value : nothing;
}

bool SaveData::has(std::string_view key) const { return !(*this)[key].empty(); }

SaveData& SaveData::set(std::string_view key, SaveData value) {
    auto& all = become<Members>(value_);
    auto place = place_of(all, key);
    if (place == all.end() || place->key != key) place = all.insert(place, Member{.key = std::string{key}});
    place->value = std::move(value);
    return *this;
}

void SaveData::erase(std::string_view key) {
    auto* all = std::get_if<Members>(&value_);
    if (all == nullptr) return;
    if (const auto place = place_of(*all, key); place != all->end() && place->key == key) all->erase(place);
}

std::span<const SaveData::Member> SaveData::members() const {
    const auto* all = std::get_if<Members>(&value_);
    return all != nullptr ? std::span{*all} : std::span<const Member>{};
}

SaveData& SaveData::push(SaveData item) {
    become<List>(value_).push_back(std::move(item));
    return *this;
}

std::span<const SaveData> SaveData::items() const {
    const auto* all = std::get_if<List>(&value_);
    return all != nullptr ? std::span{*all} : std::span<const SaveData>{};
}

bool SaveData::operator==(const SaveData& other) const { return value_ == other.value_; }

std::optional<double> SaveData::real() const {
    if (const auto* number = std::get_if<double>(&value_)) return *number;
    if (const auto* number = std::get_if<std::int64_t>(&value_)) return static_cast<double>(*number);
    if (const auto* number = std::get_if<std::uint64_t>(&value_)) return static_cast<double>(*number);
    return std::nullopt;
}

}  // namespace dunlin
