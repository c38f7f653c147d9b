#pragma once

#include <string>
#include <string_view>

#include "dunlin/core/error.hpp"

namespace dunlin::test {

/// A new folder, with a space and a non-ASCII letter in its name, that is removed afterwards.
class TempFolder {
public:
    TempFolder();
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;
    ~TempFolder();

    const std::string& path() const { return path_; }
    std::string operator/(std::string_view name) const { return path_ + "/" + std::string{name}; }
    /// Makes the folders on the way, and returns the file's path.
    std::string write(std::string_view name, std::string_view bytes) const;

private:
    std::string path_;
};

/// The message of the Error that `action` throws.
template <typename Action>
std::string error_of(Action action) {
    try {
        action();
    } catch (const Error& error) {
        return error.what();
    }
    return "(no error)";
}

}  // namespace dunlin::test
