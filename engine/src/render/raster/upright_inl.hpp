// Scaled, flipped or between pixels, but not rotated: a column of pixels always reads the same columns of texels.
#if defined(DUNLIN_RASTER_UPRIGHT_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef DUNLIN_RASTER_UPRIGHT_INL
#undef DUNLIN_RASTER_UPRIGHT_INL
#else
#define DUNLIN_RASTER_UPRIGHT_INL
#endif

#include "render/raster/outline_inl.hpp"
#include "render/raster/sampling_inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace dunlin::raster::HWY_NAMESPACE {

/// The part of a box that is one vector wide, from column `x`.
class Strip {
public:
    HWY_INLINE Strip(const Frame& frame, const Record& record, const Sampler& sampler, const Box& box, int x)
        : record_{record},
          top_{frame.at(x, box.top)},
          stride_{frame.stride},
          width_{std::min(box.right - x, lanes)},
          height_{box.height()},
          roomy_{frame.has_room_after({x, box.top, x + width_, box.bottom})},
          opaque_{record.tint >> 24U == 255 && (sampler.traits & trait::opaque) != 0} {}

    int width() const { return width_; }

    /// Asks for colour(y) of each row in turn, from the top.
    template <typename Colour>
    HWY_INLINE void put(Colour colour) const {
        std::uint32_t* to = top_;
        if (opaque_) {
            for (int y = 0; y < height_; ++y, to += stride_) store_first(width_, colour(y), to, roomy_);
        } else {
            for (int y = 0; y < height_; ++y, to += stride_) blend_first(width_, colour(y), to, roomy_);
        }
    }

    /// The same for texels that are still to be tinted.
    template <typename Texel>
    HWY_INLINE void put_filtered(Texel texel) const {
        if (is_unshaded(record_)) return put([&](int y) HWY_ATTR { return join(texel(y)); });
        put([&, shade = Shade{record_}](int y) HWY_ATTR { return shade(texel(y)); });
    }

private:
    const Record& record_;
    std::uint32_t* top_;
    std::ptrdiff_t stride_;
    int width_;
    int height_;
    bool roomy_;
    bool opaque_;
};

// Between pixels but not scaled, so that every pixel mixes its four texels by the same weights.
HWY_NOINLINE HWY_FLATTEN static void paint_shifted(const Frame& frame, const Record& record, const Sampler& sampler,
                                                   const Box& box) {
    struct Shift {
        int whole;
        std::uint32_t weight;
    };
    const auto shift_of = [](double texels) {
        const double whole = std::floor(texels);
        return Shift{static_cast<int>(whole), static_cast<std::uint32_t>((texels - whole) * 32767.5) * 0x10001U};
    };
    const bool mirrored = record.across_x < 0;
    const Vec2 origin = sampler.source.origin;
    const Shift across = shift_of(mirrored ? double{origin.x} + record.x - 1 : double{origin.x} - record.x);
    const Shift down = shift_of(double{origin.y} - record.y);
    const std::ptrdiff_t stride = sampler.stride;
    for (int x = box.left; x < box.right; x += lanes) {
        const Strip strip{frame, record, sampler, box, x};
        const std::uint32_t* row = sampler.texels + (box.top + down.whole) * stride +
                                   (mirrored ? across.whole - (x + strip.width() - 1) : across.whole + x);
        const auto paint = [&](auto load) HWY_ATTR {
            const auto filter = [&]() HWY_ATTR {
                return mix(split(load(row)), split(load(row + 1)), hn::Set(du, across.weight));
            };
            Channels lower = filter();
            strip.put_filtered([&](int /*y*/) HWY_ATTR {
                const Channels upper = lower;
                row += stride;
                lower = filter();
                return mix(upper, lower, hn::Set(du, down.weight));
            });
        };
        if (mirrored) {
            const Ints backwards = hn::Max(hn::Sub(hn::Set(di, strip.width() - 1), hn::Iota(di, 0)), hn::Zero(di));
            paint([order = hn::IndicesFromVec(du, backwards)](const std::uint32_t* from)
                      HWY_ATTR { return hn::TableLookupLanes(hn::LoadU(du, from), order); });
        } else {
            paint([](const std::uint32_t* from) HWY_ATTR { return hn::LoadU(du, from); });
        }
    }
}

/// Paints a box of a record that may be scaled.
class Upright {
public:
    HWY_INLINE Upright(const Frame& frame, const Record& record, const Sampler& sampler, const Box& box)
        : frame_{frame}, record_{record}, sampler_{sampler}, box_{box}, map_{texel_map(record, sampler)} {
        for (int y = 0; y < box.height(); y += lanes) {
            const Ints fixed = fixed_from(box.top + y, record.y, map_.y_axis.y, map_.origin.y, sampler.last_texel.y);
            hn::Store(hn::ShiftRight<15>(fixed), di, &rows_[y]);
            hn::Store(fraction_weight(fixed), du, &weights_[y]);
        }
    }

    HWY_INLINE void paint_nearest() const {
        const std::uint32_t* texels = sampler_.texels;
        const std::ptrdiff_t stride = sampler_.stride;
        for (int x = box_.left; x < box_.right; x += lanes) {
            with_columns(x, [&](auto pick, auto /*filter*/) HWY_ATTR {
                const auto texel = [&](int y) HWY_ATTR { return pick(texels + rows_[y] * stride); };
                const Strip strip{frame_, record_, sampler_, box_, x};
                if (is_unshaded(record_)) return strip.put(texel);
                strip.put([&, shade = Shade{record_}](int y) HWY_ATTR { return shade(split(texel(y))); });
            });
        }
    }

    // A strip's rows of texels are all filtered across, and then mixed down. Neither loop has a branch to guess.
    HWY_INLINE void paint_linear() {
        const int height = box_.height();
        const int first = std::min(rows_[0], rows_[height - 1]);
        const int span = std::abs(rows_[0] - rows_[height - 1]) + 2;
        const bool skips_rows = span > 2 * height;
        alignas(64) std::array<std::int32_t, tile_height> slots;
        for (int y = 0; y < height; y += lanes) {
            const Ints place = hn::Sub(hn::Load(di, &rows_[y]), hn::Set(di, first));
            const Ints inside = hn::Min(hn::Max(place, hn::Zero(di)), hn::Set(di, span - 2));
            hn::Store(skips_rows ? hn::ShiftLeft<1>(hn::Iota(di, y)) : inside, di, &slots[y]);
        }
        const std::uint32_t* texels = sampler_.texels;
        const std::ptrdiff_t stride = sampler_.stride;
        // Plain numbers, since on Arm the standard library cannot construct an array of vectors.
        alignas(64) std::array<std::array<std::uint32_t, std::size_t{2} * lanes>, std::size_t{2} * tile_height>
            filtered;
        const auto keep = [&](int slot, Channels row) HWY_ATTR {
            hn::Store(row.blue_red, du, filtered[slot].data());
            hn::Store(row.green_alpha, du, filtered[slot].data() + lanes);
        };
        const auto kept = [&](int slot) HWY_ATTR {
            return Channels{hn::Load(du, filtered[slot].data()), hn::Load(du, filtered[slot].data() + lanes)};
        };
        for (int x = box_.left; x < box_.right; x += lanes) {
            with_columns(x, [&](auto /*pick*/, auto filter) HWY_ATTR {
                if (skips_rows) {
                    for (int i = 0; i < 2 * height; ++i) keep(i, filter(texels + (rows_[i / 2] + i % 2) * stride));
                } else {
                    for (int i = 0; i < span; ++i) keep(i, filter(texels + (first + i) * stride));
                }
            });
            const auto texel = [&](int y) HWY_ATTR {
                return mix(kept(slots[y]), kept(slots[y] + 1), hn::Set(du, weights_[y]));
            };
            Strip{frame_, record_, sampler_, box_, x}.put_filtered(texel);
        }
    }

private:
    static HWY_INLINE Ints fixed_from(int first, float start, float step, float origin, float last) {
        const Floats along = hn::Sub(centers_from(first), hn::Set(df, start));
        return to_fixed(hn::Add(hn::Mul(along, hn::Set(df, step)), hn::Set(df, origin)), last);
    }

    /// Calls use(pick, filter) with the cheapest ways to read the strip at `x` from a row of texels.
    template <typename Use>
    HWY_INLINE void with_columns(int x, Use use) const {
        const Ints fixed = fixed_from(x, record_.x, map_.x_axis.x, map_.origin.x, sampler_.last_texel.x);
        const Pixels weight = fraction_weight(fixed);
        const Ints columns = hn::ShiftRight<15>(fixed);
        alignas(64) Places places;
        hn::Store(columns, di, places.data());
        const int at_the_end = places[std::min(box_.right - x, lanes) - 1];
        const int first = std::min(places[0], at_the_end);
        const int spread = std::abs(places[0] - at_the_end);
        const Ints relative = hn::Sub(columns, hn::Set(di, first));
        const auto order = hn::IndicesFromVec(du, hn::And(relative, hn::Set(di, lanes - 1)));
        const auto from_one = [&](const std::uint32_t* row)
                                  HWY_ATTR { return hn::TableLookupLanes(hn::LoadU(du, row + first), order); };
        const auto use_pick = [&](auto pick) HWY_ATTR {
            use(pick,
                [&](const std::uint32_t* row) HWY_ATTR { return mix(split(pick(row)), split(pick(row + 1)), weight); });
        };
        if (spread < lanes) {
            use_pick(from_one);
        } else if (spread < 2 * lanes) {
            const auto in_first = hn::RebindMask(du, hn::Lt(relative, hn::Set(di, lanes)));
            use_pick([&](const std::uint32_t* row)
                         HWY_ATTR { return hn::IfThenElse(in_first, from_one(row), from_one(row + lanes)); });
        } else {
            use([&](const std::uint32_t* row) HWY_ATTR { return hn::GatherIndex(du, row, columns); },
                [&](const std::uint32_t* row) HWY_ATTR { return fetch_and_mix(row, places.data(), weight); });
        }
    }

    const Frame& frame_;
    const Record& record_;
    const Sampler& sampler_;
    Box box_;
    Transform map_;
    alignas(64) std::array<std::int32_t, tile_height> rows_;
    alignas(64) std::array<std::uint32_t, tile_height> weights_;
};

HWY_NOINLINE HWY_FLATTEN static void paint_upright(const Frame& frame, const Record& record, const Sampler& sampler,
                                                   const Box& box) {
    const Source& source = sampler.source;
    if (sampler.linear && (sampler.traits & trait::inset) != 0 && std::abs(record.across_x) == source.across.x &&
        record.down_y == source.down.y)
        return paint_shifted(frame, record, sampler, box);
    Upright upright{frame, record, sampler, box};
    sampler.linear ? upright.paint_linear() : upright.paint_nearest();
}

}  // namespace dunlin::raster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
