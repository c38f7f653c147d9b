#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "dunlin/frame/jobs.hpp"

namespace dunlin {

/// Jobs in the order they should run: by priority, and then by turn.
class ReadyJobs {
public:
    struct Place {
        Job job{};
        int priority{};
        std::uint64_t turn{};
    };

    std::size_t size() const { return line_.size() - front_ + heap_.size(); }

    void push(const Place& place) {
        if (front_ == line_.size() || runs_after(place, line_.back())) {
            line_.push_back(place);
        } else {
            heap_.push_back(place);
            std::push_heap(heap_.begin(), heap_.end(), runs_after);
        }
    }

    /// Only when not empty.
    Place pop() {
        if (heap_.empty() || (front_ < line_.size() && runs_after(heap_.front(), line_[front_]))) {
            const Place first = line_[front_++];
            if (2 * front_ >= line_.size()) drop_popped();
            return first;
        }
        std::pop_heap(heap_.begin(), heap_.end(), runs_after);
        const Place first = heap_.back();
        heap_.pop_back();
        return first;
    }

    template <typename Predicate>
    void erase_if(Predicate unwanted) {
        drop_popped();
        std::erase_if(line_, unwanted);
        std::erase_if(heap_, unwanted);
        std::make_heap(heap_.begin(), heap_.end(), runs_after);
    }

private:
    static constexpr auto runs_after = [](const Place& a, const Place& b) {
        return a.priority != b.priority ? a.priority < b.priority : a.turn > b.turn;
    };

    void drop_popped() {
        line_.erase(line_.begin(), line_.begin() + static_cast<std::ptrdiff_t>(std::exchange(front_, 0)));
    }

    // Most jobs arrive in the order they run, and join the line in constant time. The rest go to the heap.
    std::vector<Place> line_;
    std::size_t front_{};
    std::vector<Place> heap_;
};

}  // namespace dunlin
