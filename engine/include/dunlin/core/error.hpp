#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace dunlin {

/// Bad data or a failed device, in every build. what() reads "file:line: cause".
class Error : public std::runtime_error {
public:
    explicit Error(const std::string& cause) : std::runtime_error{cause} {}
    /// A line of 0 means the file as a whole.
    Error(std::string_view file, int line, std::string_view cause);
};

/// A bad command line. A program that meets one exits with 2.
class UsageError : public Error {
public:
    using Error::Error;
};

}  // namespace dunlin
