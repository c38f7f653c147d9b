#include "dunlin/core/error.hpp"

#include "dunlin/core/format.hpp"

namespace dunlin {

Error::Error(std::string_view file, int line, std::string_view cause)
    : std::runtime_error{line > 0 ? format("{}:{}: {}", file, line, cause) : format("{}: {}", file, cause)} {}

}  // namespace dunlin
