#include "dunlin/core/file.hpp"

#include <SDL_stdinc.h>

#include <cerrno>
#include <fstream>
#include <memory>

#include "core/path.hpp"
#include "dunlin/core/error.hpp"
#include "dunlin/core/format.hpp"

namespace dunlin {

namespace fs = std::filesystem;

std::string read_file(std::string_view path) {
    std::error_code failure;
    const std::uintmax_t size = fs::file_size(to_path(path), failure);
    if (failure) throw Error{path, 0, format("cannot be read: {}", failure.message())};
    if (size > max_file_size) throw Error{path, 0, format("is larger than the limit of {} MiB", max_file_size >> 20U)};
    std::string bytes(size, '\0');
    if (!std::ifstream{to_path(path), std::ios::binary}.read(bytes.data(), static_cast<std::streamsize>(size))) {
        throw Error{path, 0, format("cannot be read: {}", std::generic_category().message(errno))};
    }
    return bytes;
}

void write_file(std::string_view path, std::string_view bytes) {
    std::error_code failure;
    // A link, a pipe or a device such as /dev/stdout is written through, since renaming would replace it.
    const fs::file_status existing = fs::symlink_status(to_path(path), failure);
    const bool replace = !fs::exists(existing) || fs::is_regular_file(existing);
    const fs::path written = replace ? to_path(path).concat(".partial") : to_path(path);
    std::ofstream out{written, std::ios::binary};
    out.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    out.close();
    failure = out ? std::error_code{} : std::error_code{errno, std::generic_category()};
    if (out && replace) fs::rename(written, to_path(path), failure);
    if (!out || failure) {
        const std::string cause = failure.message();
        if (replace) fs::remove(written, failure);
        throw Error{path, 0, format("cannot be written: {}", cause)};
    }
}

std::string decode_text(std::string bytes) {
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
        bytes.append(2, '\0');
        const std::unique_ptr<char, decltype(&SDL_free)> text{
            SDL_iconv_string("UTF-8", "UTF-16", bytes.data(), bytes.size()), SDL_free};
        return text ? text.get() : "";
    }
    if (bytes.starts_with("\xEF\xBB\xBF")) bytes.erase(0, 3);
    return bytes;
}

}  // namespace dunlin
