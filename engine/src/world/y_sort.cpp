#include "dunlin/world/y_sort.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <numeric>

namespace dunlin {
namespace {

// A key is the rank of an actor's y, and below that the actor's place among those added.
constexpr unsigned place_bits = 32;
constexpr std::size_t most_to_resort = 512;
constexpr std::size_t most_for_bands = 1024;
constexpr std::size_t fewest_for_radix = 96;
constexpr std::size_t fewest_for_wide_digits = 2048;

// A whole number that orders as the float does. Adding zero turns -0 into 0.
std::uint64_t rank_of(float y) {
    const auto bits = std::bit_cast<std::uint32_t>(y + 0.0F);
    return (bits >> 31U) != 0 ? ~bits : bits | 0x80000000U;
}

float y_of(std::uint64_t key) {
    const auto rank = static_cast<std::uint32_t>(key >> place_bits);
    return std::bit_cast<float>((rank >> 31U) != 0 ? rank & 0x7fffffffU : ~rank);
}

// False if that takes more moves. The keys are then all there, in some order.
bool insertion_sort(std::vector<std::uint64_t>& keys, std::size_t most_moves) {
    std::size_t moves = 0;
    for (std::size_t i = 1; i < keys.size() && moves <= most_moves; ++i) {
        const std::uint64_t key = keys[i];
        if (key > keys[i - 1]) continue;
        std::size_t hole = i;
        for (; hole > 0 && key < keys[hole - 1]; --hole) keys[hole] = keys[hole - 1];
        keys[hole] = key;
        moves += i - hole;
    }
    return moves <= most_moves;
}

// Deals the keys into bands of equal height, and finishes by insertion. False if they are too many or too bunched for
// that.
bool band_sort(std::vector<std::uint64_t>& keys, std::vector<std::uint64_t>& spare) {
    constexpr std::size_t most_moves_per_key = 8;
    if (keys.size() > most_for_bands) return false;
    std::uint64_t least = keys[0];
    std::uint64_t most = keys[0];
    for (const std::uint64_t key : keys) {
        least = std::min(least, key);
        most = std::max(most, key);
    }
    const float top = y_of(least);
    const std::size_t bands = 2 * keys.size();
    const float scale = static_cast<float>(bands - 1) / (y_of(most) - top);
    if (!std::isnormal(scale)) return false;
    std::array<std::uint16_t, most_for_bands> band_of;
    std::array<std::uint16_t, 2 * most_for_bands> places;
    std::fill_n(places.begin(), bands, 0);
    std::size_t worst_moves = 0;
    for (std::size_t i = 0; i < keys.size(); ++i) {
        band_of[i] = static_cast<std::uint16_t>((y_of(keys[i]) - top) * scale);
        worst_moves += places[band_of[i]]++;
    }
    if (worst_moves > most_moves_per_key * keys.size()) return false;
    std::exclusive_scan(places.begin(), places.begin() + bands, places.begin(), std::uint16_t{});
    for (std::size_t i = 0; i < keys.size(); ++i) spare[places[band_of[i]]++] = keys[i];
    keys.swap(spare);
    return insertion_sort(keys, worst_moves);
}

// A radix sort from the lowest digit up, which passes over the places and the bits in which no two keys differ.
template <unsigned DigitBits>
void radix_sort(std::vector<std::uint64_t>& keys, std::vector<std::uint64_t>& spare) {
    constexpr std::uint64_t digit = (1U << DigitBits) - 1;
    std::uint64_t deciding = 0;
    for (const std::uint64_t key : keys) deciding |= key ^ keys[0];
    deciding = deciding >> place_bits << place_bits;
    while (deciding != 0) {
        const auto shift = static_cast<unsigned>(std::countr_zero(deciding));
        deciding &= ~(digit << shift);
        std::array<std::uint32_t, digit + 1> places{};
        for (const std::uint64_t key : keys) ++places[key >> shift & digit];
        std::exclusive_scan(places.begin(), places.end(), places.begin(), 0U);
        for (const std::uint64_t key : keys) spare[places[key >> shift & digit]++] = key;
        keys.swap(spare);
    }
}

void sort_afresh(std::vector<std::uint64_t>& keys, std::vector<std::uint64_t>& spare) {
    if (keys.size() < 2 || band_sort(keys, spare)) return;
    if (keys.size() < fewest_for_radix) return static_cast<void>(std::ranges::sort(keys));
    (keys.size() < fewest_for_wide_digits ? radix_sort<8> : radix_sort<11>)(keys, spare);
}

// Equal y is rare, and sorting those few runs costs less than radix passes over every id.
void sort_ties(const std::vector<std::uint64_t>& keys, std::vector<std::uint32_t>& ids) {
    const auto tied = [](std::uint64_t a, std::uint64_t b) { return a >> place_bits == b >> place_bits; };
    for (auto run = keys.begin(); (run = std::adjacent_find(run, keys.end(), tied)) != keys.end();) {
        const auto first = ids.begin() + (run - keys.begin());
        run = std::find_if(run, keys.end(), [&, key = *run](std::uint64_t other) { return !tied(key, other); });
        const auto last = ids.begin() + (run - keys.begin());
        if (!std::is_sorted(first, last)) std::sort(first, last);
    }
}

}  // namespace

std::span<const std::uint32_t> YSort::take_sorted() {
    const std::size_t count = added_.size();
    const auto key_of = [this](std::uint32_t place) { return rank_of(added_[place].y) << place_bits | place; };
    // As many as last time are most likely the same actors, of whom few have passed each other in a small crowd.
    const bool as_before = count == keys_.size() && count <= most_to_resort;
    keys_.resize(count);
    spare_.resize(count);
    order_.resize(count);
    for (std::uint32_t i = 0; i < count; ++i) keys_[i] = key_of(as_before ? static_cast<std::uint32_t>(keys_[i]) : i);
    if (!as_before || !insertion_sort(keys_, count / 2)) sort_afresh(keys_, spare_);

    for (std::size_t i = 0; i < count; ++i) order_[i] = added_[static_cast<std::uint32_t>(keys_[i])].id;
    sort_ties(keys_, order_);
    added_.clear();
    return order_;
}

}  // namespace dunlin
