#include "dunlin/world/y_sort.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>

namespace dunlin {
namespace {

constexpr unsigned id_bits = 32;
constexpr std::size_t fewest_for_radix = 96;
constexpr std::size_t fewest_for_wide_digits = 2048;

// A whole number that orders as the float does. Adding zero turns -0 into 0.
std::uint64_t rank_of(float y) {
    const auto bits = std::bit_cast<std::uint32_t>(y + 0.0F);
    return (bits >> 31U) != 0 ? ~bits : bits | 0x80000000U;
}

// A radix sort from the lowest digit up, which passes over the bits that are not in `deciding`.
template <unsigned DigitBits>
void radix_sort(std::vector<std::uint64_t>& keys, std::vector<std::uint64_t>& spare, std::uint64_t deciding) {
    constexpr std::uint64_t digit = (1U << DigitBits) - 1;
    spare.resize(keys.size());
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

// Equal y is rare, and sorting those few runs costs less than radix passes over every id.
void sort_ties(std::vector<std::uint64_t>& keys) {
    auto run = std::is_sorted_until(keys.begin(), keys.end());
    while (run != keys.end()) {
        const std::uint64_t rank = *run >> id_bits;
        auto first = run;
        while (first != keys.begin() && first[-1] >> id_bits == rank) --first;
        const auto last = std::find_if(run, keys.end(), [rank](std::uint64_t key) { return key >> id_bits != rank; });
        std::sort(first, last);
        run = std::is_sorted_until(last, keys.end());
    }
}

}  // namespace

std::span<const std::uint32_t> YSort::take_sorted() {
    keys_.resize(added_.size());
    std::uint64_t in_any = 0;
    std::uint64_t in_all = ~std::uint64_t{};
    for (std::size_t i = 0; i < added_.size(); ++i) {
        keys_[i] = rank_of(added_[i].y) << id_bits | added_[i].id;
        in_any |= keys_[i];
        in_all &= keys_[i];
    }
    added_.clear();

    if (keys_.size() < fewest_for_radix) {
        std::ranges::sort(keys_);
    } else {
        const std::uint64_t deciding = (in_any ^ in_all) >> id_bits << id_bits;
        (keys_.size() < fewest_for_wide_digits ? radix_sort<8> : radix_sort<11>)(keys_, spare_, deciding);
        sort_ties(keys_);
    }
    order_.resize(keys_.size());
    std::ranges::transform(keys_, order_.begin(), [](std::uint64_t key) { return static_cast<std::uint32_t>(key); });
    return order_;
}

}  // namespace dunlin
