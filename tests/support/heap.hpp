#pragma once

#include <malloc.h>

#include <cstddef>
#include <cstdint>

// Null unless a sanitizer is linked in, whose heap the C library cannot see.
// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" [[gnu::weak]] std::size_t __sanitizer_get_current_allocated_bytes();

namespace dunlin::test {

/// The bytes that the whole process holds from malloc and new, its libraries included.
inline std::int64_t heap_bytes() {
    if (__sanitizer_get_current_allocated_bytes != nullptr)
        return static_cast<std::int64_t>(__sanitizer_get_current_allocated_bytes());
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<std::int64_t>(heap.uordblks + heap.hblkhd);
}

}  // namespace dunlin::test
