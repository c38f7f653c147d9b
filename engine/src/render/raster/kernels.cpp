// The plain target is wanted on every processor, for when vector instructions are switched off.
#define HWY_COMPILE_ALL_ATTAINABLE
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "render/raster/kernels.cpp"
#include <hwy/cache_control.h>
#include <hwy/foreach_target.h>

#include "render/raster/occlusion_inl.hpp"
#include "render/raster/paint_inl.hpp"
#include "render/raster/place_inl.hpp"
#include "render/raster/stamps_inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace dunlin::raster::HWY_NAMESPACE {
namespace {

// Rows a multiple of this many pixels apart compete for the same few sets of the cache.
constexpr int awkward_stride = 512;
constexpr float depth_worth_occlusion = 4;
constexpr float pixels_worth_a_look = 640;
constexpr float depth_worth_a_copy = 4;

// Scanning every record for every tile is a few instructions a vector, and needs no lists that could grow.
int find_records(const Frame& frame, const Box& tile, std::uint32_t* found) {
    const Pixels guards = hn::Set(du, 1U << 8U | 1U << 17U | 1U << 23U | 1U << 29U);
    const Pixels here =
        tile_range(hn::Set(di, tile.left), hn::Set(di, tile.top), hn::Set(di, tile.right), hn::Set(di, tile.bottom));
    const Pixels numbers = hn::Iota(du, 0);
    const std::uint32_t end = frame.end_record;
    std::size_t count = 0;
    for (std::uint32_t i = frame.first_record; i < end; i += lanes) {
        const Pixels margins = hn::Sub(hn::Or(hn::LoadU(du, frame.tile_ranges + i), guards), here);
        const auto touches = hn::Eq(hn::And(margins, guards), guards);
        hn::StoreU(packed(du, hn::Add(numbers, hn::Set(du, i)), touches), du, found + count);
        count += hn::CountTrue(du, touches);
    }
    // The last vector may reach into the next pass.
    while (count > 0 && found[count - 1] >= end) --count;
    return static_cast<int>(count);
}

/// How many times over a tile's records cover it, judged by a sample.
struct Depth {
    float all;
    float opaque;  ///< Records that are dear to paint count for more, and small ones less.
};

Depth depth_of(const Frame& frame, const Box& tile, const std::uint32_t* records, int count) {
    const int step = std::max(count / 32, 1);
    int all = 0;
    float opaque = 0;
    for (int i = 0; i < count; i += step) {
        const Placed& placed = frame.placed[records[i]];
        const Box box = placed.box().clipped(tile);
        all += std::max(box.width(), max_lanes) * box.height();
        if (!placed.hides()) continue;
        const float dearness = placed.method() > Method::upright ? 2 : placed.method() == Method::upright ? 1.5F : 1;
        const float cost = static_cast<float>(placed.box().width() * placed.box().height()) * dearness;
        const float weight = std::clamp(cost / pixels_worth_a_look, 0.2F, dearness);
        opaque += static_cast<float>(box.width() * box.height()) * weight;
    }
    const float scale = static_cast<float>(step) / static_cast<float>(tile.width() * tile.height());
    return {static_cast<float>(all) * scale, opaque * scale};
}

// Looks near the start for opaque boxes that fill the tile from left to right and top to bottom, as a background or
// the ground of a map does. Gives the first record of the last such run, or -1.
int find_backdrop(const Frame& frame, const Box& tile, const std::uint32_t* records, int count) {
    constexpr int most_others = 8;
    const Box nothing{tile.left, tile.top, tile.left, tile.bottom};
    Box row = nothing;  // This is filled, and so is all above it.
    int found = -1;
    for (int i = 0, first = 0, others = 0; i < count && others < most_others; ++i) {
        const Placed& placed = frame.placed[records[i]];
        if (!placed.fills() || placed.left > row.right || placed.right <= row.right || placed.top > row.top ||
            placed.bottom <= row.top) {
            ++others;
            continue;
        }
        if (row.right == tile.left && row.top == tile.top) first = i;
        row.right = placed.right;
        row.bottom = std::min<int>(row.bottom, placed.bottom);
        if (row.right < tile.right) continue;
        if (row.bottom == tile.bottom) found = first;
        row = row.bottom == tile.bottom ? nothing : Box{tile.left, row.bottom, tile.left, tile.bottom};
    }
    return found;
}

void copy_tile(const Frame& from, const Frame& to, const Box& tile) {
    for (int y = tile.top; y < tile.bottom; ++y) std::copy_n(from.at(tile.left, y), tile.width(), to.at(tile.left, y));
}

void paint_tile(const Frame& shared, IVec2 position, Scratch& scratch) {
    Frame frame = shared;
    const IVec2 corner{position.x * tile_width, position.y * tile_height};
    const Box tile = Box{corner.x, corner.y, corner.x + tile_width, corner.y + tile_height}.clipped(
        {0, 0, frame.size.x, frame.size.y});
    const std::uint32_t* records = scratch.records.data();
    Occlusion::Plan plan{find_records(frame, tile, scratch.records.data()), 0, false};
    const Depth depth = depth_of(frame, tile, records, plan.behind);
    if (frame.occlusion && depth.opaque > depth_worth_occlusion)
        plan = Occlusion{frame, tile, scratch}.plan(plan.behind);
    const int backdrop = frame.occlusion ? find_backdrop(frame, tile, records, plan.behind) : -1;
    frame.right = tile.right;
    const bool in_scratch = frame.clear && frame.stride % awkward_stride == 0 && depth.all > depth_worth_a_copy;
    if (in_scratch) {
        frame.pixels = scratch.pixels.data();
        frame.stride = Scratch::stride;
        frame.origin = corner;
    }

    const std::uint32_t clear = swap_red_and_blue(std::bit_cast<std::uint32_t>(frame.clear.value_or(Pixel{})));
    for (int y = tile.top; y < tile.bottom && frame.clear && !plan.hides_background && backdrop < 0; ++y)
        std::fill_n(frame.at(tile.left, y), tile.width(), clear);
    for (int i = std::max(backdrop, 0); i < plan.behind; ++i) {
        hwy::Prefetch(&frame.placed[records[std::min(i + 8, plan.behind - 1)]]);
        paint(frame, records[i], frame.placed[records[i]].box().clipped(tile));
    }
    for (int i = plan.pieces - 1; i >= 0; --i) {
        const Piece& piece = scratch.pieces[i];
        paint(frame, piece.record, {piece.left, tile.top + piece.top, piece.right, tile.top + piece.bottom});
    }
    if (in_scratch) copy_tile(frame, shared, tile);
}

}  // namespace

Kernels kernels() { return {hwy::TargetName(HWY_TARGET), make_stamps, place, paint_tile}; }

}  // namespace dunlin::raster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace dunlin::raster {

HWY_EXPORT(kernels);

Kernels choose_kernels(bool simd) { return simd ? HWY_DYNAMIC_DISPATCH(kernels)() : (HWY_CHOOSE_FALLBACK(kernels))(); }

}  // namespace dunlin::raster
#endif
