#pragma once

#include <memory>
#include <vector>

#include "dunlin/render/draw_list.hpp"

namespace dunlin {

/// Collects records for a Canvas, orders them by layer and joins them into batches. Games do not need it.
class ListBuilder {
public:
    /// What all the records of a run share.
    struct Run {
        std::int64_t order{};
        PageId page{};
        IRect clip{};
        friend bool operator==(const Run&, const Run&) = default;
    };

    ListBuilder();

    void clear();
    /// The records that follow belong to this run.
    void switch_to(const Run& run);
    const Run& run() const { return runs_.back().run; }
    std::uint32_t add_source(const Source& source);

    /// Where up to `count` more records can be written. Then pass the end of those written to commit().
    Record* room_for(std::size_t count) {
        if (static_cast<std::size_t>(end_ - next_) < count) [[unlikely]]
            grow();
        return next_;
    }
    void commit(Record* end) { next_ = end; }

    /// Without batching each record is a batch of its own.
    DrawList finish(IVec2 size, Pixel clear, bool batching);

private:
    struct Span {
        Run run{};
        std::uint32_t first{};
        std::uint32_t end{};
    };

    std::uint32_t count() const { return static_cast<std::uint32_t>(next_ - records_.data()); }
    void grow();

    Record* next_{};
    Record* end_{};
    std::vector<Record> records_;
    std::vector<Record> reordered_;
    std::vector<Source> sources_;
    std::vector<Span> runs_;
    std::vector<Batch> batches_;
};

}  // namespace dunlin
