// The kernels that paint part of one record. A pixel's colour never depends on how the record was cut into parts.
#if defined(DUNLIN_RASTER_PAINT_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef DUNLIN_RASTER_PAINT_INL
#undef DUNLIN_RASTER_PAINT_INL
#else
#define DUNLIN_RASTER_PAINT_INL
#endif

#include "render/raster/blit_inl.hpp"
#include "render/raster/upright_inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace dunlin::raster::HWY_NAMESPACE {

/// Where a vector of pixels samples its page. Plain numbers, since on Arm a struct of vectors has no default value.
struct Lookup {
    alignas(64) Places places;
    alignas(64) std::array<std::uint32_t, lanes> weights_across;
    alignas(64) std::array<std::uint32_t, lanes> weights_down;

    HWY_INLINE void aim(const Sampler& sampler, Floats x, Floats y) {
        const Ints u = to_fixed(x, sampler.last_texel.x);
        const Ints v = to_fixed(y, sampler.last_texel.y);
        hn::Store(hn::Add(hn::Mul(hn::ShiftRight<15>(v), hn::Set(di, sampler.stride)), hn::ShiftRight<15>(u)), di,
                  places.data());
        hn::Store(fraction_weight(u), du, weights_across.data());
        hn::Store(fraction_weight(v), du, weights_down.data());
    }

    HWY_INLINE Channels sample(const Sampler& sampler) const {
        if (!sampler.linear) return split(hn::GatherIndex(du, sampler.texels, hn::Load(di, places.data())));
        const Pixels across = hn::Load(du, weights_across.data());
        const Channels upper = fetch_and_mix(sampler.texels, places.data(), across);
        if ((sampler.traits & trait::one_row) != 0) return upper;
        return mix(upper, fetch_and_mix(sampler.texels + sampler.stride, places.data(), across),
                   hn::Load(du, weights_down.data()));
    }
};

HWY_NOINLINE static void paint_solid(const Frame& frame, const Record& record, const Sampler& sampler, const Box& box) {
    const Vec2 texel = sampler.source.origin - Vec2{0.5F, 0.5F} * (sampler.linear ? 1.0F : 0.0F);
    Lookup lookup;
    lookup.aim(sampler, hn::Set(df, texel.x), hn::Set(df, texel.y));
    const Pixels colour = Shade{record}(lookup.sample(sampler));
    Spans spans;
    trace_outline(record, sampler.source.triangle, box, spans);
    for (int y = 0; y < box.height(); ++y) {
        const int right = spans.right[y];
        int x = spans.left[y];
        for (; x + lanes <= right; x += lanes) blend(colour, frame.at(x, box.top + y));
        if (x < right) blend_first(right - x, colour, frame.at(x, box.top + y), frame.has_room_after(box));
    }
}

// Sampling is dear and rows are often short, so the pixels of all rows are queued and sampled in full vectors.
HWY_NOINLINE static void paint_general(const Frame& frame, const Record& record, const Sampler& sampler,
                                       const Box& box) {
    constexpr int queue_size = 32 * lanes;
    struct Run {
        std::uint32_t* to;
        int count;
    };
    alignas(64) std::array<float, queue_size + 2 * max_lanes> us;
    alignas(64) std::array<float, queue_size + 2 * max_lanes> vs;
    alignas(64) std::array<std::uint32_t, queue_size + 2 * max_lanes> colours;
    std::array<Run, queue_size> runs;
    int queued = 0;
    int run_count = 0;
    const bool roomy = frame.has_room_after(box);
    const Shade shade{record};
    const auto flush = [&]() HWY_ATTR {
        hn::StoreU(hn::Zero(df), df, &us[queued]);
        hn::StoreU(hn::Zero(df), df, &vs[queued]);
        // In two loops, so that the places are loaded from memory, and long before their texels are needed.
        std::array<Lookup, queue_size / lanes + 1> lookups;
        for (int i = 0; i < queued; i += lanes)
            lookups[i / lanes].aim(sampler, hn::Load(df, &us[i]), hn::Load(df, &vs[i]));
        for (int i = 0; i < queued; i += lanes) hn::Store(shade(lookups[i / lanes].sample(sampler)), du, &colours[i]);
        for (int i = 0, at = 0; i < run_count; at += runs[i++].count)
            blend_first(runs[i].count, hn::LoadU(du, &colours[at]), runs[i].to, roomy);
        queued = 0;
        run_count = 0;
    };

    const Transform map = texel_map(record, sampler);
    Spans spans;
    trace_outline(record, sampler.source.triangle, box, spans);
    for (int y = 0; y < box.height(); ++y) {
        const Vec2 start = map.origin + map.y_axis * (static_cast<float>(box.top + y) + 0.5F - record.y);
        const int right = spans.right[y];
        for (int x = spans.left[y]; x < right; x += lanes) {
            const Floats along = hn::Sub(centers_from(x), hn::Set(df, record.x));
            hn::StoreU(hn::Add(hn::Mul(along, hn::Set(df, map.x_axis.x)), hn::Set(df, start.x)), df, &us[queued]);
            hn::StoreU(hn::Add(hn::Mul(along, hn::Set(df, map.x_axis.y)), hn::Set(df, start.y)), df, &vs[queued]);
            const int count = std::min(right - x, lanes);
            runs[run_count++] = {frame.at(x, box.top + y), count};
            queued += count;
            if (queued >= queue_size) flush();
        }
    }
    flush();
}

/// `box` lies inside both the record's bounds and one tile.
HWY_INLINE void paint_over(const Frame& frame, const Placed& placed, const Record& record, const Box& box) {
    const Sampler& sampler = frame.samplers[placed.source()];
    const Method method = placed.method();
    if (method > Method::tinted_blit) {
        const auto kernel = method == Method::upright ? paint_upright
                            : method == Method::solid ? paint_solid
                                                      : paint_general;
        kernel(frame, record, sampler, box);
        return;
    }
    const Rows rows{sampler.copy_texels + (box.top - placed.copy_y) * sampler.copy_stride + box.left - placed.copy_x,
                    sampler.copy_stride, frame.at(box.left, box.top), frame.stride, frame.has_room_after(box)};
    if (method == Method::tinted_blit) {
        blit(rows, box.width(), box.height(), [shade = Shade{record}](Pixels v) HWY_ATTR { return shade(split(v)); });
    } else if (method == Method::blit) {
        blit(rows, box.width(), box.height(), [](Pixels v) HWY_ATTR { return v; });
    } else {
        copy(rows, box.width(), box.height());
    }
}

// Painting over clear pixels gives the record's own colours, so every other kernel serves for multiplying too.
HWY_NOINLINE static void paint_multiplied(const Frame& frame, const Placed& placed, const Record& record,
                                          const Box& box) {
    constexpr int room = 8 * tile_width;
    alignas(64) std::array<std::uint32_t, room + max_lanes> behind;
    alignas(64) std::array<std::uint32_t, room + max_lanes> colours;
    const int width = box.width();
    for (int top = box.top; top < box.bottom; top += room / width) {
        const Box band{box.left, top, box.right, std::min(top + room / width, box.bottom)};
        const auto each_row = [&](auto work) HWY_ATTR {
            for (int y = 0; y < band.height(); ++y) work(frame.at(box.left, top + y), y * width);
        };
        each_row([&](std::uint32_t* row, int at) {
            std::copy_n(row, width, &behind[at]);
            std::fill_n(row, width, 0);
        });
        paint_over(frame, placed, record, band);
        each_row([&](const std::uint32_t* row, int at) { std::copy_n(row, width, &colours[at]); });
        const int count = width * band.height();
        hn::StoreU(hn::Zero(du), du, &behind[count]);
        hn::StoreU(hn::Zero(du), du, &colours[count]);
        for (int i = 0; i < count; i += lanes)
            hn::Store(multiplied(hn::Load(du, &colours[i]), hn::Load(du, &behind[i])), du, &colours[i]);
        each_row([&](std::uint32_t* row, int at) { std::copy_n(&colours[at], width, row); });
    }
}

HWY_INLINE void paint(const Frame& frame, std::uint32_t index, const Box& box) {
    const Placed& placed = frame.placed[index];
    if (HWY_UNLIKELY(placed.multiplies())) return paint_multiplied(frame, placed, frame.list.records[index], Box{box});
    paint_over(frame, placed, frame.list.records[index], box);
}

}  // namespace dunlin::raster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
