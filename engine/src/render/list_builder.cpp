#include "dunlin/render/list_builder.hpp"

#include <tuple>

#include "dunlin/core/error.hpp"
#include "dunlin/core/format.hpp"

namespace dunlin {
namespace {

constexpr std::size_t max_records = std::size_t{1} << Record::source_bits;

}  // namespace

// Room for an ordinary game from the start, so that its frames never allocate. It is touched only as it is needed.
ListBuilder::ListBuilder() {
    records_.reserve(16384);
    records_.resize(256);
    sources_.reserve(4096);
    runs_.reserve(256);
    batches_.reserve(256);
    opened_.reserve(16);
    passes_.reserve(16);
    clear();
}

void ListBuilder::clear() {
    next_ = records_.data();
    end_ = next_ + records_.size();
    sources_.clear();
    runs_.assign(1, {});
    opened_.assign(1, {});
    closed_ = 0;
}

void ListBuilder::switch_to(const Run& run) {
    Span& last = runs_.back();
    if (run == last.run) return;
    last.end = count();
    if (last.first != last.end) {
        runs_.push_back({run, count(), 0});
    } else if (runs_.size() > 1 && runs_[runs_.size() - 2].run == run) {
        runs_.pop_back();
    } else {
        last.run = run;
    }
}

std::uint32_t ListBuilder::open_pass(PageId target, IVec2 size, std::optional<Pixel> clear) {
    opened_.push_back({.pass = {.target = target, .size = size, .clear = clear}});
    return static_cast<std::uint32_t>(opened_.size() - 1);
}

void ListBuilder::close_pass(std::uint32_t pass) { opened_[pass].turn = closed_++; }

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

// A counting sort. Pages go by their ids, so that what is on top does not change as sprites come into view.
void ListBuilder::group_by_page(std::span<Span> runs) {
    pages_in_group_.clear();
    for (const Span& span : runs) {
        if (span.run.page >= places_.size()) places_.resize(span.run.page + 1);
        if (places_[span.run.page]++ == 0) pages_in_group_.push_back(span.run.page);
    }
    std::ranges::sort(pages_in_group_);
    std::uint32_t taken = 0;
    for (const PageId page : pages_in_group_) taken += std::exchange(places_[page], taken);
    ungrouped_.assign(runs.begin(), runs.end());
    for (const Span& span : ungrouped_) runs[places_[span.run.page]++] = span;
    for (const PageId page : pages_in_group_) places_[page] = 0;
}

// True if the records can stay where they were written.
bool ListBuilder::order_runs() {
    // No backend can sample the texture that it draws into.
    std::erase_if(runs_, [this](const Span& span) {
        return span.first == span.end || opened_[span.run.pass].pass.target == span.run.page;
    });
    const auto key = [this](const Span& span) {
        return std::tuple{opened_[span.run.pass].turn, span.run.order, span.first};
    };
    if (!std::ranges::is_sorted(runs_, {}, key)) std::ranges::sort(runs_, {}, key);
    for (auto first = runs_.begin(); first != runs_.end();) {
        const auto end = std::find_if(first + 1, runs_.end(), [&run = first->run](const Span& span) {
            return span.run.reorder != run.reorder || span.run.order != run.order || span.run.pass != run.pass;
        });
        if (first->run.reorder) group_by_page({first, end});
        first = end;
    }
    std::uint32_t next = 0;
    return std::ranges::all_of(runs_,
                               [&next](const Span& span) { return span.first == std::exchange(next, span.end); });
}

void ListBuilder::share_out_batches() {
    std::ranges::sort(opened_, {}, &OpenPass::turn);
    passes_.clear();
    std::span<const Batch> rest = batches_;
    for (const OpenPass& opened : std::span{opened_}.first(closed_)) {
        passes_.emplace_back(opened.pass).batches = rest.first(opened.batch_count);
        rest = rest.subspan(opened.batch_count);
    }
}

DrawList ListBuilder::finish(IVec2 size, std::optional<Pixel> clear, bool batching) {
    DUNLIN_CHECK(closed_ + 1 == opened_.size(), "the frame ended inside the scope of a render target");
    runs_.back().end = count();
    const bool in_order = order_runs();
    if (!in_order) {
        reordered_.reserve(records_.capacity());
        reordered_.resize(records_.size());
    }
    batches_.clear();
    std::uint32_t placed = 0;
    for (const auto& [run, first, end] : runs_) {
        if (!in_order) std::copy(records_.begin() + first, records_.begin() + end, reordered_.begin() + placed);
        std::uint32_t& batches_of_pass = opened_[run.pass].batch_count;
        const std::uint32_t step = batching ? end - first : 1;
        for (std::uint32_t at = first; at < end; at += step, placed += step) {
            const bool continues = batching && batches_of_pass > 0 && batches_.back().page == run.page &&
                                   batches_.back().clip == run.clip && batches_.back().multiply == run.multiply;
            if (!continues) {
                batches_.push_back({run.page, run.clip, placed, 0, run.multiply});
                ++batches_of_pass;
            }
            batches_.back().count += step;
        }
    }
    share_out_batches();
    runs_.assign(1, {});
    return {size, clear, sources_, {(in_order ? records_ : reordered_).data(), placed}, batches_, passes_};
}

}  // namespace dunlin
