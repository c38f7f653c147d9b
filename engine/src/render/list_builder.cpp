#include "dunlin/render/list_builder.hpp"

#include "dunlin/core/error.hpp"
#include "dunlin/core/format.hpp"

namespace dunlin {
namespace {

constexpr std::size_t max_records = std::size_t{1} << Record::source_bits;

}  // namespace

// Room for an ordinary game from the start, so that its frames never allocate.
ListBuilder::ListBuilder() : records_(16384) {
    sources_.reserve(4096);
    runs_.reserve(256);
    batches_.reserve(256);
    clear();
}

void ListBuilder::clear() {
    next_ = records_.data();
    end_ = next_ + records_.size();
    sources_.clear();
    runs_.assign(1, {});
}

void ListBuilder::switch_to(const Run& run) {
    Span& last = runs_.back();
    if (run == last.run) return;
    last.end = count();
    if (last.first == last.end) {
        last.run = run;
    } else {
        runs_.push_back({run, count(), 0});
    }
}

std::uint32_t ListBuilder::add_source(const Source& source) {
    if (sources_.size() == max_records) throw Error{format("a frame can draw from at most {} pictures", max_records)};
    sources_.push_back(source);
    return static_cast<std::uint32_t>(sources_.size() - 1);
}

void ListBuilder::grow() {
    const std::size_t used = count();
    if (records_.size() == max_records)
        throw Error{format("a frame can hold at most {} sprites and triangles", max_records)};
    records_.resize(2 * records_.size());
    next_ = records_.data() + used;
    end_ = records_.data() + records_.size();
}

DrawList ListBuilder::finish(IVec2 size, Pixel clear, bool batching) {
    runs_.back().end = count();
    std::erase_if(runs_, [](const Span& span) { return span.first == span.end; });
    const auto key = [](const Span& span) { return std::pair{span.run.order, span.first}; };
    const bool in_order = std::ranges::is_sorted(runs_, {}, key);
    if (!in_order) {
        std::ranges::sort(runs_, {}, key);
        reordered_.resize(records_.size());
    }
    batches_.clear();
    std::uint32_t placed = 0;
    for (const auto& [run, first, end] : runs_) {
        if (!in_order) std::copy(records_.begin() + first, records_.begin() + end, reordered_.begin() + placed);
        const std::uint32_t step = batching ? end - first : 1;
        for (std::uint32_t at = first; at < end; at += step, placed += step) {
            const bool continues =
                batching && placed > 0 && batches_.back().page == run.page && batches_.back().clip == run.clip;
            if (!continues) batches_.push_back({run.page, run.clip, placed, 0});
            batches_.back().count += step;
        }
    }
    runs_.assign(1, {});
    return {size, clear, sources_, {(in_order ? records_ : reordered_).data(), placed}, batches_};
}

}  // namespace dunlin
