#pragma once

#include <cstddef>

namespace dunlin::test {

/// Counts the calls of operator new that any thread makes during its lifetime.
class AllocationCount {
public:
    AllocationCount();
    std::size_t value() const;

private:
    std::size_t at_start_;
};

}  // namespace dunlin::test
