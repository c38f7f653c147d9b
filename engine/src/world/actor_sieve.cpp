#include "world/actor_sieve.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "world/actor_sieve.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "core/lanes_inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace dunlin::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using detail::ActorBlock;

void sift_actors(std::span<const ActorBlock> blocks, std::uint32_t bucket_count,
                 std::span<const detail::BucketRows> areas, const detail::ActorQuery& wanted,
                 const detail::ActorTaker& take) {
    constexpr hn::CappedTag<float, ActorBlock::capacity> df;
    constexpr hn::RebindToUnsigned<decltype(df)> du;
    const detail::ActorQuery query = wanted;
    std::array<ActorId, 128> held;
    std::size_t count = 0;

    // Min and Max would treat NaN differently on each processor.
    const auto squared_gap = [df](float place, auto low, auto high) HWY_ATTR {
        const auto point = hn::Set(df, place);
        const auto gap =
            hn::Sub(point, hn::IfThenElse(hn::Lt(point, low), low, hn::IfThenElse(hn::Gt(point, high), high, point)));
        return hn::Mul(gap, gap);
    };
    // Whether an actor nearby is wanted cannot be predicted, so nothing branches on that.
    const auto sift_block = [&](const ActorBlock& block, std::uint32_t least_depth, std::uint32_t depths) HWY_ATTR {
        for (std::size_t lane = 0; lane < ActorBlock::capacity; lane += hn::Lanes(df)) {
            const auto left = hn::Load(df, &block.left[lane]);
            const auto top = hn::Load(df, &block.top[lane]);
            const auto right = hn::Load(df, &block.right[lane]);
            const auto bottom = hn::Load(df, &block.bottom[lane]);
            const auto tags = hn::Load(du, &block.tags[lane]);
            const auto across =
                hn::And(hn::Le(left, hn::Set(df, query.high.x)), hn::Ge(right, hn::Set(df, query.low.x)));
            const auto down = hn::And(hn::Le(top, hn::Set(df, query.high.y)), hn::Ge(bottom, hn::Set(df, query.low.y)));
            const auto gap = hn::Add(squared_gap(query.point.x, left, right), squared_gap(query.point.y, top, bottom));
            const auto in_area = hn::And(hn::And(across, down), hn::Le(gap, hn::Set(df, query.squared_reach)));
            const auto depth = hn::Sub(hn::ShiftRight<detail::depth_shift>(tags), hn::Set(du, least_depth));
            const auto chosen = hn::And(hn::RebindMask(du, in_area), hn::Lt(depth, hn::Set(du, depths)));
            hn::StoreU(packed(du, hn::And(tags, hn::Set(du, max_actor_id)), chosen), du, &held[count]);
            count += hn::CountTrue(du, chosen);
        }
        if (count + ActorBlock::capacity > held.size()) take({held.data(), std::exchange(count, 0)});
    };

    if (areas.empty()) {
        for (const ActorBlock& block : blocks) sift_block(block, 0, 1U << (32 - detail::depth_shift));
    }
    for (const detail::BucketRows& area : areas) {
        for (std::uint32_t row = 0; row < area.rows; ++row) {
            const std::uint32_t first = detail::bucket_at(area.first_row + row, area.first_column, bucket_count);
            for (std::uint32_t column = 0; column < area.columns; ++column) {
                std::uint32_t index = (first + column) & (bucket_count - 1);
                for (; index != ActorBlock::none; index = blocks[index].next) sift_block(blocks[index], area.depth, 1);
            }
        }
    }
    take({held.data(), count});
}

}  // namespace dunlin::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace dunlin {

HWY_EXPORT(sift_actors);

void detail::sift(std::span<const ActorBlock> blocks, std::uint32_t bucket_count, std::span<const BucketRows> areas,
                  const ActorQuery& query, const ActorTaker& take) {
    HWY_DYNAMIC_DISPATCH(sift_actors)(blocks, bucket_count, areas, query, take);
}

}  // namespace dunlin
#endif
