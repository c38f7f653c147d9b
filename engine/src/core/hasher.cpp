#include "dunlin/core/hasher.hpp"

#include <xxhash.h>

namespace dunlin {

static_assert(std::endian::native == std::endian::little, "hashes, pixels and file formats assume little-endian");

Hasher& Hasher::add_bytes(std::span<const std::byte> bytes) {
    add_word(XXH3_64bits(bytes.data(), bytes.size()));
    return *this;
}

}  // namespace dunlin
