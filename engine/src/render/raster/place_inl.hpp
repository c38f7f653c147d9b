// The first step of a frame: finds each record's pixels, its tiles and its kernel, for a vector of records at a time.
#if defined(DUNLIN_RASTER_PLACE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef DUNLIN_RASTER_PLACE_INL
#undef DUNLIN_RASTER_PLACE_INL
#else
#define DUNLIN_RASTER_PLACE_INL
#endif

#include <cstring>

#include "render/raster/pixels_inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace dunlin::raster::HWY_NAMESPACE {

using Choice = hn::Mask<decltype(df)>;

/// A block of records, and what they refer to, with an array for each field.
struct Block {
    using Words = std::array<std::uint32_t, place_block>;

    alignas(64) std::array<Words, sizeof(Record) / 4> fields;
    alignas(64) std::array<std::uint32_t, 4 * place_block> samplers;  ///< The first four words of each.
    alignas(64) Words blend;
    alignas(64) Words clip_low;  ///< x and y, in 16 bits each.
    alignas(64) Words clip_high;

    HWY_INLINE Pixels field(std::size_t offset, std::size_t i) const { return hn::Load(du, &fields[offset / 4][i]); }
    HWY_INLINE Floats number(std::size_t offset, std::size_t i) const { return hn::BitCast(df, field(offset, i)); }
};

// As plain words, which is the only form in which compilers part eight fields with vector shuffles.
HWY_INLINE void split_fields(const void* HWY_RESTRICT records, Block& HWY_RESTRICT block) {
    for (std::size_t i = 0; i < place_block; ++i) {
        for (std::size_t field = 0; field < 8; ++field) {
            std::uint32_t word = 0;
            std::memcpy(&word, static_cast<const char*>(records) + 4 * (8 * i + field), 4);
            block.fields[field][i] = word;
        }
    }
}

HWY_INLINE Pixels two_halves(Ints low, Ints high) {
    return hn::BitCast(du, hn::Or(hn::And(low, hn::Set(di, 0xFFFF)), hn::ShiftLeft<16>(high)));
}

// Four fields with a spare bit above each, so that one subtraction compares them all. Zero is no tile at all.
HWY_INLINE Pixels tile_range(Ints left, Ints top, Ints right, Ints bottom) {
    static_assert(tile_height == 1 << 6 && tile_width == 5 << 8);
    const auto row = [](Ints y) HWY_ATTR { return hn::ShiftRight<6>(y); };
    const auto column = [](Ints x) HWY_ATTR {
        return hn::ShiftRight<10>(hn::Mul(hn::ShiftRight<8>(x), hn::Set(di, 1024 / 5 + 1)));
    };
    const Ints one = hn::Set(di, 1);
    const Ints rows = hn::Or(hn::Sub(hn::Set(di, 255), row(top)), hn::ShiftLeft<9>(row(hn::Sub(bottom, one))));
    const Ints columns = hn::Or(hn::Sub(hn::Set(di, 31), column(left)), hn::ShiftLeft<6>(column(hn::Sub(right, one))));
    return hn::BitCast(du, hn::Or(rows, hn::ShiftLeft<18>(columns)));
}

/// The pixels that records take along one axis, before they are clipped.
struct Extent {
    Floats first;
    Floats end;
    Choice on_pixels;

    HWY_INLINE Extent(Floats origin, Floats across, Floats down, Choice triangle, Floats tie) {
        const Floats right = hn::Add(origin, across);
        const Floats below = hn::Add(origin, down);
        const Floats far = hn::IfThenElse(triangle, below, hn::Add(right, down));
        const Floats low = hn::Min(hn::Min(origin, right), hn::Min(below, far));
        first = first_pixel(hn::Sub(low, tie));
        end = first_pixel(hn::Sub(hn::Max(hn::Max(origin, right), hn::Max(below, far)), tie));
        on_pixels = hn::Eq(first, low);
    }

    HWY_INLINE Choice spans(Floats length) const { return hn::Eq(hn::Sub(end, first), length); }

    /// The first pixel whose centre is at or past `edge`.
    static HWY_INLINE Floats first_pixel(Floats edge) {
        const Floats limit = hn::Set(df, 32000);
        const Floats bounded = hn::IfThenElse(hn::Lt(edge, limit), hn::Max(edge, hn::Neg(limit)), limit);
        return hn::Ceil(hn::Sub(bounded, hn::Set(df, 0.5F)));
    }
};

HWY_INLINE void place_vector(const Block& block, std::size_t i, Placed* placed, std::uint32_t* tile_ranges) {
    const Floats x = block.number(offsetof(Record, x), i);
    const Floats y = block.number(offsetof(Record, y), i);
    const Floats across_x = block.number(offsetof(Record, across_x), i);
    const Floats across_y = block.number(offsetof(Record, across_y), i);
    const Floats down_x = block.number(offsetof(Record, down_x), i);
    const Floats down_y = block.number(offsetof(Record, down_y), i);
    const Pixels tint = block.field(offsetof(Record, tint), i);
    const Pixels source_and_flash = block.field(offsetof(Record, source_and_flash), i);
    Pixels traits;
    Pixels copy_width;
    Pixels copy_height;
    Pixels unused;
    static_assert(offsetof(Sampler, traits) == 0 && offsetof(Sampler, copy_size) == 4);
    hn::LoadInterleaved4(du, &block.samplers[4 * i], traits, copy_width, copy_height, unused);
    traits = hn::Or(traits, hn::Load(du, &block.blend[i]));
    const auto is = [traits](std::uint32_t bit)
                        HWY_ATTR { return hn::RebindMask(df, hn::TestBit(traits, hn::Set(du, bit))); };
    const auto equals = [](Pixels words, std::uint32_t word)
                            HWY_ATTR { return hn::RebindMask(df, hn::Eq(words, hn::Set(du, word))); };
    const Floats zero = hn::Zero(df);

    const Floats area = hn::Abs(hn::Sub(hn::Mul(across_x, down_y), hn::Mul(across_y, down_x)));
    const Choice drawable =  // False for NaN too.
        hn::And(hn::Gt(area, hn::Set(df, 1e-6F)), hn::Lt(hn::Add(area, hn::Abs(hn::Add(x, y))), hn::Set(df, 1e30F)));
    const Choice upright =
        hn::And(hn::AndNot(is(trait::solid), is(trait::level)), hn::And(hn::Eq(across_y, zero), hn::Eq(down_x, zero)));
    // Neighbouring sprites that meet on a pixel's centre may round to either side of it. This settles the tie.
    const Floats tie = hn::IfThenElseZero(upright, hn::Set(df, 0x1p-9F));
    const Extent columns{x, across_x, down_x, is(trait::triangle), tie};
    const Extent rows{y, across_y, down_y, is(trait::triangle), tie};

    const Floats width = hn::BitCast(df, copy_width);
    const Floats height = hn::BitCast(df, copy_height);
    const Choice on_pixels = hn::And(columns.on_pixels, rows.on_pixels);
    const Choice forwards = hn::And(hn::Eq(across_x, width), hn::Or(on_pixels, is(trait::copy_anywhere)));
    const Choice mirrored = hn::And(hn::Eq(across_x, hn::Neg(width)), hn::And(on_pixels, is(trait::has_mirror)));
    const Choice copies = hn::And(hn::And(hn::Or(forwards, mirrored), hn::And(upright, hn::Eq(down_y, height))),
                                  hn::And(columns.spans(width), rows.spans(height)));

    const auto choose = [](Choice choice, Pixels yes, Pixels no)
                            HWY_ATTR { return hn::IfThenElse(hn::RebindMask(du, choice), yes, no); };
    const auto only_if = [](Choice choice, Pixels word)
                             HWY_ATTR { return hn::IfThenElseZero(hn::RebindMask(du, choice), word); };
    const auto by = [](Method method)
                        HWY_ATTR { return hn::Set(du, static_cast<std::uint32_t>(method) << Placed::method_shift); };
    const Choice unshaded =
        hn::And(equals(tint, ~0U), equals(hn::ShiftRight<Record::source_bits>(source_and_flash), 0));
    const Pixels copied =
        choose(unshaded, choose(is(trait::opaque), by(Method::copy), by(Method::blit)), by(Method::tinted_blit));
    const Pixels sampled =
        choose(upright, by(Method::upright), choose(is(trait::solid), by(Method::solid), by(Method::general)));
    const Choice covers = hn::AndNot(is(trait::multiplied), equals(hn::ShiftRight<24>(tint), 255));
    const Choice has_core = hn::Or(hn::And(copies, is(trait::copy_hides)), hn::AndNot(copies, is(trait::has_core)));
    Pixels bits = hn::Or(hn::And(source_and_flash, hn::Set(du, (1U << Record::source_bits) - 1)),
                         choose(copies, copied, sampled));
    bits = hn::Or(bits, only_if(is(trait::multiplied), hn::Set(du, Placed::multiplies_bit)));
    bits = hn::Or(bits, only_if(hn::And(covers, has_core), hn::Set(du, Placed::hides_bit)));
    bits = hn::Or(bits, only_if(hn::And(covers, hn::And(upright, is(trait::opaque))), hn::Set(du, Placed::fills_bit)));

    const Ints clip_low = hn::BitCast(di, hn::Load(du, &block.clip_low[i]));
    const Ints clip_high = hn::BitCast(di, hn::Load(du, &block.clip_high[i]));
    const Ints first_column = hn::ConvertTo(di, columns.first);
    const Ints left = hn::Max(first_column, hn::And(clip_low, hn::Set(di, 0xFFFF)));
    const Ints top = hn::Max(hn::ConvertTo(di, rows.first), hn::ShiftRight<16>(clip_low));
    const Ints right = hn::Min(hn::ConvertTo(di, columns.end), hn::And(clip_high, hn::Set(di, 0xFFFF)));
    const Ints bottom = hn::Min(hn::ConvertTo(di, rows.end), hn::ShiftRight<16>(clip_high));
    const Ints copy_y = hn::ConvertTo(di, hn::Sub(rows.first, hn::IfThenElseZero(mirrored, height)));
    hn::StoreInterleaved4(two_halves(left, top), two_halves(right, bottom), two_halves(first_column, copy_y), bits, du,
                          reinterpret_cast<std::uint32_t*>(placed));
    const Choice shown = hn::And(drawable, hn::RebindMask(df, hn::And(hn::Lt(left, right), hn::Lt(top, bottom))));
    hn::StoreU(only_if(shown, tile_range(left, top, right, bottom)), du, tile_ranges);
}

/// `first` is a multiple of place_block, and so is `end` unless it is the end of the list.
static void place(const Frame& frame, std::uint32_t first, std::uint32_t end) {
    const auto halves = [](int x, int y) { return static_cast<std::uint32_t>(x | y << 16); };
    auto batch = std::ranges::upper_bound(frame.list.batches, first, {}, &Batch::first) - 1;
    const Sampler* samplers = frame.samplers;
    Block block{};
    for (; first < end; first += place_block) {
        const std::uint32_t count = std::min(end - first, place_block);
        const Record* records = &frame.list.records[first];
        std::array<Record, place_block> padded;
        if (count < place_block) {
            std::fill(std::copy_n(records, count, padded.begin()), padded.end(), Record{});
            records = padded.data();
        }
        split_fields(records, block);
        for (std::uint32_t i = 0; i < count;) {
            while (first + i >= batch->first + batch->count) ++batch;
            const std::uint32_t stop = std::min(count, batch->first + batch->count - first);
            std::fill(block.clip_low.data() + i, block.clip_low.data() + stop, halves(batch->clip.x, batch->clip.y));
            std::fill(block.clip_high.data() + i, block.clip_high.data() + stop,
                      halves(batch->clip.right(), batch->clip.bottom()));
            std::fill(block.blend.data() + i, block.blend.data() + stop, batch->multiply ? trait::multiplied : 0);
            i = stop;
        }
        for (std::uint32_t i = 0; i < count; ++i)
            std::memcpy(&block.samplers[4 * i], samplers + records[i].source(), 16);
        for (std::uint32_t i = 0; i < count; i += lanes)
            place_vector(block, i, frame.placed + first + i, frame.tile_ranges + first + i);
    }
}

}  // namespace dunlin::raster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
