#pragma once

#include "field/field.hpp"

namespace demo::field {

/// The latest events of some kind, each with its tick. A new one takes the place of the oldest.
template <std::size_t count>
struct LatestEvents {
    struct Entry {
        Field::Event event{};
        int tick{Unit::long_ago};
    };
    std::array<Entry, count> entries{};
    std::size_t next{};

    void add(const Field::Event& event, int tick) { entries[next++ % count] = {event, tick}; }
};

}  // namespace demo::field
