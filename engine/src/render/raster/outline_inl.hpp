// Which pixels of each row a record covers, for a vector of rows at a time.
#if defined(DUNLIN_RASTER_OUTLINE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef DUNLIN_RASTER_OUTLINE_INL
#undef DUNLIN_RASTER_OUTLINE_INL
#else
#define DUNLIN_RASTER_OUTLINE_INL
#endif

#include "render/raster/pixels_inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace dunlin::raster::HWY_NAMESPACE {

/// For each row of a box, from its top: the pixels with left <= x < right.
struct Spans {
    alignas(64) std::array<std::int32_t, tile_height + max_lanes> left;
    alignas(64) std::array<std::int32_t, tile_height + max_lanes> right;

    /// Takes the pixels whose centres lie from `from` up to `to`. NaN gives some place in the box.
    HWY_INLINE void set(int row, Floats from, Floats to, const Box& box) {
        const auto pixel = [&box](Floats x) HWY_ATTR {
            const Floats limited = hn::Min(hn::Max(x, hn::Set(df, -1)), hn::Set(df, 32768));
            const Ints whole = hn::ConvertTo(di, hn::Ceil(hn::Sub(limited, hn::Set(df, 0.5F))));
            return hn::Min(hn::Max(whole, hn::Set(di, box.left)), hn::Set(di, box.right));
        };
        hn::StoreU(pixel(from), di, &left[row]);
        hn::StoreU(pixel(to), di, &right[row]);
    }
};

HWY_INLINE Floats lane_numbers() {
    alignas(64) static constexpr std::array<float, max_lanes> numbers{0, 1, 2,  3,  4,  5,  6,  7,
                                                                      8, 9, 10, 11, 12, 13, 14, 15};
    return hn::Load(df, numbers.data());
}
HWY_INLINE Floats centers_from(int first) {
    return hn::Add(lane_numbers(), hn::Set(df, static_cast<float>(first) + 0.5F));
}

HWY_INLINE void fill_spans(const Box& box, Spans& spans) {
    for (int row = 0; row < box.height(); row += lanes) {
        hn::StoreU(hn::Set(di, box.left), di, &spans.left[row]);
        hn::StoreU(hn::Set(di, box.right), di, &spans.right[row]);
    }
}

// An edge is always followed downwards, so two shapes that share it agree on every pixel along it.
HWY_INLINE void trace_outline(const Record& record, bool triangle, const Box& box, Spans& spans) {
    struct Edge {
        float x, top, bottom, slope;
    };
    const auto edge = [](Vec2 a, Vec2 b) {
        const bool down = a.y < b.y;
        return Edge{down ? a.x : b.x, std::min(a.y, b.y), std::max(a.y, b.y), (b.x - a.x) / (b.y - a.y)};
    };
    const Vec2 right = record.origin() + record.across();
    const Vec2 below = record.origin() + record.down();
    const Vec2 far = triangle ? below : right + record.down();
    const std::array edges{edge(record.origin(), right), edge(right, far), edge(far, below),
                           edge(below, record.origin())};
    for (int row = 0; row < box.height(); row += lanes) {
        const Floats y = centers_from(box.top + row);
        Floats from = hn::Set(df, 32768);
        Floats to = hn::Set(df, -1);
        for (const Edge& e : edges) {
            const auto crosses = hn::And(hn::Ge(y, hn::Set(df, e.top)), hn::Lt(y, hn::Set(df, e.bottom)));
            const Floats x = hn::Add(hn::Mul(hn::Sub(y, hn::Set(df, e.top)), hn::Set(df, e.slope)), hn::Set(df, e.x));
            from = hn::IfThenElse(crosses, hn::Min(from, x), from);
            to = hn::IfThenElse(crosses, hn::Max(to, x), to);
        }
        spans.set(row, from, to, box);
    }
}

HWY_INLINE void trace_ellipse(const Record& record, const OpaqueCore& core, const Box& box, Spans& spans) {
    const Vec2 center = record.origin() + record.across() * core.center.x + record.down() * core.center.y;
    const Vec2 a = record.across() * core.radius.x;
    const Vec2 b = record.down() * core.radius.y;
    const float squared_height = a.y * a.y + b.y * b.y;
    const float inverse = 1 / squared_height;
    const Floats lean = hn::Set(df, (a.x * a.y + b.x * b.y) * inverse);
    const Floats breadth = hn::Set(df, std::abs(cross(a, b)) * inverse);
    for (int row = 0; row < box.height(); row += lanes) {
        const Floats y = hn::Sub(centers_from(box.top + row), hn::Set(df, center.y));
        const Floats room = hn::ZeroIfNegative(hn::Sub(hn::Set(df, squared_height), hn::Mul(y, y)));
        const Floats half = hn::Mul(hn::Sqrt(room), breadth);
        const Floats middle = hn::Add(hn::Mul(y, lean), hn::Set(df, center.x));
        spans.set(row, hn::Sub(middle, half), hn::Add(middle, half), box);
    }
}

}  // namespace dunlin::raster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
