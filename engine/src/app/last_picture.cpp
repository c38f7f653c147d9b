#include "app/last_picture.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <tuple>
#include <utility>

#include "dunlin/core/hasher.hpp"

namespace dunlin {
namespace {

constexpr std::size_t records_in_a_glimpse = 32;
// Looking for feedback takes the square of their number.
constexpr std::size_t most_target_passes = 64;

// Enough to tell nearly every busy frame from the one before, so that those are neither copied nor compared.
std::uint64_t glimpse_of(std::span<const Record> records) {
    Hasher hasher;
    hasher.add(std::uint64_t{records.size()});
    for (std::size_t i = 0; i < records.size(); i += records.size() / records_in_a_glimpse + 1)
        hasher.add(records[i].x, records[i].y, records[i].across_y, records[i].tint);
    return hasher.value();
}

// A pass that adds to what its target held, or reads a target before that is redrawn, differs when it is repeated.
bool builds_on_last_frame(const DrawList& list) {
    if (!list.clear || list.target_passes.size() > most_target_passes) return true;
    for (std::span<const Pass> rest = list.target_passes; !rest.empty(); rest = rest.subspan(1)) {
        const auto reads_ahead = [rest](const Batch& batch) {
            return std::ranges::any_of(rest, [&batch](const Pass& later) { return later.target == batch.page; });
        };
        const Pass& pass = rest.front();
        if ((!pass.clear && !pass.batches.empty()) || std::ranges::any_of(pass.batches, reads_ahead)) return true;
    }
    return false;
}

auto fields_of(const Source& s) { return std::tie(s.origin, s.across, s.down, s.triangle, s.page); }
auto fields_of(const Batch& b) { return std::tie(b.page, b.clip, b.count, b.multiply); }
auto fields_of(const Pass& p) { return std::tuple{p.target, p.size, p.clear, p.batches.size()}; }

// Memory is taken when a list reaches a new peak, and not in the later frame in which it comes to rest.
template <typename T>
void make_room(std::vector<T>& copy, std::size_t count) {
    if (count > copy.capacity()) copy.reserve(std::bit_ceil(count));
}

}  // namespace

// As much as a Canvas starts with. The system gives no memory to what is never written.
LastPicture::LastPicture() {
    records_.reserve(16384);
    sources_.reserve(4096);
    batches_.reserve(256);
    passes_.reserve(most_target_passes + 1);
}

bool LastPicture::is_repeated_by(const DrawList& list) {
    make_room(records_, list.records.size());
    make_room(sources_, list.sources.size());
    make_room(batches_, list.batches.size());
    const std::uint64_t glimpse = glimpse_of(list.records);
    if (std::exchange(glimpse_, glimpse) != glimpse || builds_on_last_frame(list)) {
        forget();
        return false;
    }
    if (held_ && holds(list)) return true;
    hold(list);
    return false;
}

bool LastPicture::holds(const DrawList& list) const {
    const auto same = [](const auto& a, const auto& b) { return fields_of(a) == fields_of(b); };
    const Pass& window = passes_.back();
    return std::ranges::equal(list.records, records_,
                              [](const Record& a, const Record& b) {
                                  using Words = std::array<std::uint64_t, sizeof(Record) / 8>;
                                  return std::bit_cast<Words>(a) == std::bit_cast<Words>(b);
                              }) &&
           std::ranges::equal(list.sources, sources_, same) && std::ranges::equal(list.batches, batches_, same) &&
           std::ranges::equal(list.target_passes, std::span{passes_}.first(passes_.size() - 1), same) &&
           window.size == list.size && window.clear == list.clear;
}

void LastPicture::hold(const DrawList& list) {
    records_.assign(list.records.begin(), list.records.end());
    sources_.assign(list.sources.begin(), list.sources.end());
    batches_.assign(list.batches.begin(), list.batches.end());
    passes_.clear();
    list.for_each_pass([this](const Pass& pass) { passes_.push_back(pass); });
    held_ = true;
}

}  // namespace dunlin
