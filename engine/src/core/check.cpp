#include "dunlin/core/check.hpp"

#include <cstdlib>

#include "dunlin/core/log.hpp"

namespace dunlin {

void check_failed(const char* rule, const char* file, int line) {
    log::error("{}:{}: check failed: {}", file, line, rule);
    std::abort();
}

}  // namespace dunlin
