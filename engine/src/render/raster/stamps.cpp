#include "render/raster/stamps.hpp"

#include <bit>
#include <utility>

#include "dunlin/core/hasher.hpp"

namespace dunlin::raster {
namespace {

constexpr int least_frames_kept = 60;

bool suits(const Sampler& stamped, const Sampler& wanted) {
    return stamped.texels == wanted.texels && stamped.source.origin == wanted.source.origin &&
           stamped.source.across == wanted.source.across && stamped.source.down == wanted.source.down &&
           stamped.source.core.shape == wanted.source.core.shape && stamped.uses.size == wanted.uses.size &&
           (stamped.uses.mirrored || !wanted.uses.mirrored);
}

}  // namespace

void Stamps::clear() {
    used_ = 0;
    frames_kept_ = 0;
    crowded_ = false;
    stamped_.clear();
    slots_.fill(0);
}

void Stamps::begin_frame() {
    frames_kept_ = std::min(frames_kept_ + 1, least_frames_kept);
    if (crowded_ && frames_kept_ == least_frames_kept) clear();
}

std::size_t Stamps::first_slot(const Sampler& sampler) const {
    return scramble(std::bit_cast<std::uint64_t>(sampler.source.origin) + sampler.source.page) % slots_.size();
}

bool Stamps::lend(Sampler& sampler) const {
    for (std::size_t slot = first_slot(sampler); slots_[slot] != 0; slot = (slot + 1) % slots_.size()) {
        const Sampler& stamped = stamped_[slots_[slot] - 1];
        if (!suits(stamped, sampler)) continue;
        const OpaqueCore core = sampler.source.core;
        sampler = stamped;
        sampler.source.core = core;
        return true;
    }
    return false;
}

std::uint32_t* Stamps::take(int words) {
    if (used_ + words <= room && stamped_.size() < most) return words_.data() + std::exchange(used_, used_ + words);
    crowded_ = true;
    return nullptr;
}

void Stamps::keep(const Sampler& sampler) {
    std::size_t slot = first_slot(sampler);
    while (slots_[slot] != 0) slot = (slot + 1) % slots_.size();
    stamped_.push_back(sampler);
    slots_[slot] = static_cast<std::uint16_t>(stamped_.size());
}

}  // namespace dunlin::raster
