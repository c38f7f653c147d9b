// Walks a tile's records from the front, to find the parts that nothing opaque hides. Those parts are then painted
// from the back as usual, so the picture is exactly the one that painting everything would give.
#if defined(DUNLIN_RASTER_OCCLUSION_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef DUNLIN_RASTER_OCCLUSION_INL
#undef DUNLIN_RASTER_OCCLUSION_INL
#else
#define DUNLIN_RASTER_OCCLUSION_INL
#endif

#include <bit>

#include "render/raster/outline_inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace dunlin::raster::HWY_NAMESPACE {

class Occlusion {
public:
    /// The result: paint the first `behind` records whole, and then `pieces` from the last to the first.
    struct Plan {
        int behind;
        int pieces;
        bool hides_background;
    };

    Occlusion(const Frame& frame, const Box& tile, Scratch& scratch) : frame_{frame}, tile_{tile}, scratch_{scratch} {}

    Plan plan(int count) {
        scratch_.covered.fill(0);
        constexpr int most_pieces_of_a_record = tile_width / column_width;
        while (count > 0 && pieces_ + most_pieces_of_a_record <= std::ssize(scratch_.pieces)) {
            if (count % 64 == 0 && all_covered()) return {0, pieces_, true};
            hwy::Prefetch(&frame_.placed[scratch_.records[std::max(count - 12, 0)]]);
            visit(scratch_.records[--count]);
        }
        return {count, pieces_, false};
    }

private:
    static constexpr int column_width = Scratch::column_width;

    static HWY_INLINE std::uint32_t first_bits(int count) { return count >= column_width ? ~0U : (1U << count) - 1; }

    /// For each row, a bit for each pixel of its span among the 32 that start at `x`.
    static HWY_INLINE Pixels span_bits(const Spans& spans, int row, int x) {
        const auto bits_from = [x](const std::int32_t* edge) HWY_ATTR {
            const Ints skipped =
                hn::Min(hn::Max(hn::Sub(hn::LoadU(di, edge), hn::Set(di, x)), hn::Zero(di)), hn::Set(di, column_width));
            // In two steps, because a shift by all 32 is undefined.
            const Pixels half = hn::BitCast(du, hn::ShiftRight<1>(skipped));
            return hn::Shl(hn::Shl(hn::Set(du, ~0U), half), hn::Sub(hn::BitCast(du, skipped), half));
        };
        return hn::AndNot(bits_from(&spans.right[row]), bits_from(&spans.left[row]));
    }

    HWY_INLINE std::uint32_t* column(int index, int y) const {
        return &scratch_.covered[index * Scratch::column_stride + y - tile_.top];
    }

    /// The bits of the 32 pixels that start at `x`, which need not be the start of a column.
    HWY_INLINE Pixels covered_bits(int x, int y) const {
        const int offset = x - tile_.left;
        const int shift = offset % column_width;
        const std::uint32_t* low = column(offset / column_width, y);
        const Pixels high = hn::ShiftLeft<1>(hn::LoadU(du, low + Scratch::column_stride));
        return hn::Or(hn::ShiftRightSame(hn::LoadU(du, low), shift), hn::ShiftLeftSame(high, column_width - 1 - shift));
    }

    struct Visible {
        std::uint64_t rows;
        Pixels columns;
    };

    /// Looks at the 32 pixels from `x` in each row of `box`. `own_bits(row)` tells which of them the record has.
    template <typename OwnBits>
    HWY_INLINE Visible look(const Box& box, int x, OwnBits own_bits) const {
        Visible visible{0, hn::Zero(du)};
        for (int row = 0; row < box.height(); row += lanes) {
            const Pixels open = hn::IfThenElseZero(hn::FirstN(du, std::min(box.height() - row, lanes)),
                                                   hn::AndNot(covered_bits(x, box.top + row), own_bits(row)));
            const std::uint64_t bits = lane_bits(du, hn::Ne(open, hn::Zero(du)));
            visible = {visible.rows | bits << row, hn::Or(visible.columns, open)};
        }
        return visible;
    }

    HWY_INLINE Visible look_at_box(const Box& box, int x) const {
        const Pixels own = hn::Set(du, first_bits(box.right - x));
        return look(box, x, [own](int /*row*/) HWY_ATTR { return own; });
    }

    bool all_covered() {
        while (first_open_ < tile_.right && look_at_box(tile_, first_open_).rows == 0) first_open_ += column_width;
        return first_open_ >= tile_.right;
    }

    HWY_INLINE void visit(std::uint32_t index) {
        const Placed& placed = frame_.placed[index];
        const Box box = placed.box().clipped(tile_);
        if (placed.method() <= Method::tinted_blit) {
            const Sampler& sampler = frame_.samplers[placed.source()];
            // A stamp's words start at its left edge.
            if (sampler.bits != nullptr && box.left == placed.copy_x)
                return visit_stamp(index, sampler, box, box.top - placed.copy_y);
        }
        const int pieces_before = pieces_;
        if (placed.method() <= Method::upright) {
            for (int x = box.left; x < box.right; x += column_width) keep(index, box, x, look_at_box(box, x));
            if (pieces_ == pieces_before || !placed.hides()) return;
            fill_spans(box, spans_);
        } else {
            int x = box.left;
            while (x < box.right && look_at_box(box, x).rows == 0) x += column_width;
            if (x >= box.right) return;
            trace_outline(frame_.list.records[index], frame_.samplers[placed.source()].source.triangle, box, spans_);
            for (; x < box.right; x += column_width) {
                keep(index, box, x, look(box, x, [&](int row) HWY_ATTR { return span_bits(spans_, row, x); }));
            }
            if (pieces_ == pieces_before || !placed.hides()) return;
        }
        const OpaqueCore& core = frame_.samplers[placed.source()].source.core;
        if (core.shape == OpaqueCore::Shape::none) return;
        if (core.shape == OpaqueCore::Shape::ellipse) trace_ellipse(frame_.list.records[index], core, box, spans_);
        cover(box);
    }

    HWY_INLINE void visit_stamp(std::uint32_t index, const Sampler& sampler, const Box& box, int first_row) {
        const std::uint32_t* shown = sampler.bits + first_row;
        for (int x = box.left; x < box.right; x += column_width, shown += 2 * sampler.bits_stride) {
            const Pixels inside = hn::Set(du, first_bits(box.right - x));
            const Visible visible =
                look(box, x, [&](int row) HWY_ATTR { return hn::And(hn::LoadU(du, shown + row), inside); });
            if (visible.rows == 0) continue;
            keep(index, box, x, visible);
            if (frame_.placed[index].hides()) cover_with_bits(box, x, shown + sampler.bits_stride, inside);
        }
    }

    HWY_INLINE void cover_with_bits(const Box& box, int x, const std::uint32_t* opaque, Pixels inside) {
        const auto offset = static_cast<unsigned>(x - tile_.left);
        const auto shift = static_cast<int>(offset % column_width);
        std::uint32_t* low = column(static_cast<int>(offset / column_width), box.top);
        for (int row = 0; row < box.height(); row += lanes) {
            const Pixels added = hn::IfThenElseZero(hn::FirstN(du, std::min(box.height() - row, lanes)),
                                                    hn::And(hn::LoadU(du, opaque + row), inside));
            add_bits(low + row, hn::ShiftLeftSame(added, shift));
            add_bits(low + Scratch::column_stride + row,
                     hn::ShiftRightSame(hn::ShiftRight<1>(added), column_width - 1 - shift));
        }
    }

    static HWY_INLINE void add_bits(std::uint32_t* bits, Pixels added) {
        hn::StoreU(hn::Or(hn::LoadU(du, bits), added), du, bits);
    }

    HWY_INLINE void keep(std::uint32_t index, const Box& box, int x, const Visible& visible) {
        if (visible.rows == 0) return;
        alignas(64) std::array<std::uint32_t, max_lanes> each;
        hn::Store(visible.columns, du, each.data());
        std::uint32_t columns = 0;
        for (int lane = 0; lane < lanes; ++lane) columns |= each[lane];
        const int top = box.top - tile_.top;
        const Piece piece{index, static_cast<std::int16_t>(x + std::countr_zero(columns)),
                          static_cast<std::int16_t>(x + column_width - std::countl_zero(columns)),
                          static_cast<std::uint8_t>(top + std::countr_zero(visible.rows)),
                          static_cast<std::uint8_t>(top + 64 - std::countl_zero(visible.rows))};
        Piece& last = scratch_.pieces[std::max(pieces_ - 1, 0)];
        if (pieces_ > 0 && last.record == index && last.right == piece.left && last.top == piece.top &&
            last.bottom == piece.bottom) {
            last.right = piece.right;
        } else {
            scratch_.pieces[pieces_++] = piece;
        }
    }

    HWY_INLINE void cover(const Box& box) {
        const int last = (box.right - 1 - tile_.left) / column_width;
        for (int index = (box.left - tile_.left) / column_width; index <= last; ++index) {
            for (int row = 0; row < box.height(); row += lanes) {
                const Pixels added = hn::IfThenElseZero(hn::FirstN(du, std::min(box.height() - row, lanes)),
                                                        span_bits(spans_, row, tile_.left + index * column_width));
                add_bits(column(index, box.top + row), added);
            }
        }
    }

    const Frame& frame_;
    Box tile_;
    Scratch& scratch_;
    int pieces_{};
    int first_open_{tile_.left};
    Spans spans_{};
};

}  // namespace dunlin::raster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
