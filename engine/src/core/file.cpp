#include "dunlin/core/file.hpp"

#include <SDL_stdinc.h>

#include <cerrno>
#include <fstream>
#include <memory>
#include <tuple>
#include <utility>

#include "core/disk.hpp"
#include "core/path.hpp"
#include "core/text_file.hpp"
#include "dunlin/core/error.hpp"
#include "dunlin/core/format.hpp"

namespace dunlin {
namespace {

namespace fs = std::filesystem;

// SDL_iconv_string() won't do: it reads past the end of text that stops in the middle of a character.
std::string from_utf16(std::string_view bytes) {
    const std::unique_ptr<std::remove_pointer_t<SDL_iconv_t>, decltype(&SDL_iconv_close)> converter{
        SDL_iconv_open("UTF-8", "UTF-16"), SDL_iconv_close};
    std::string text(2 * bytes.size(), '\0');
    const char* from = bytes.data();
    char* to = text.data();
    std::size_t unread = bytes.size();
    std::size_t room = text.size();
    SDL_iconv(converter.get(), &from, &unread, &to, &room);
    if (unread != 0) throw Error{format("its UTF-16 has half a character at byte {}", bytes.size() - unread)};
    text.resize(text.size() - room);
    return text;
}

}  // namespace

std::string read_file(std::string_view path) {
    const auto unreadable = [path](std::error_code cause) {
        return Error{path, 0, format("cannot be read: {}", cause.message())};
    };
    std::error_code failure;
    std::ignore = fs::file_size(to_path(path), failure);  // Refuses a folder, or a pipe that would never open.
    if (failure) throw unreadable(failure);
    // The size is that of the open file, since another process may replace the one at the path.
    std::ifstream in{to_path(path), std::ios::binary | std::ios::ate};
    const std::streamoff size = in.tellg();
    if (size < 0) throw unreadable({errno, std::generic_category()});
    if (std::cmp_greater(size, max_file_size)) {
        throw Error{path, 0, format("is larger than the limit of {} MiB", max_file_size >> 20U)};
    }
    std::string bytes(static_cast<std::size_t>(size), '\0');
    if (!in.seekg(0).read(bytes.data(), size)) throw unreadable({errno, std::generic_category()});
    return bytes;
}

void write_file(std::string_view path, std::string_view bytes) {
    std::error_code failure;
    const fs::file_status existing = fs::symlink_status(to_path(path), failure);
    if (!fs::exists(existing) || fs::is_regular_file(existing)) {
        failure = replace_file(to_path(path), bytes);
    } else {
        // A link, a pipe or a device such as /dev/stdout is written through, since renaming would replace it.
        std::ofstream out{to_path(path), std::ios::binary};
        out.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
        out.close();
        if (!out) failure = {errno != 0 ? errno : EIO, std::generic_category()};
    }
    if (failure) throw Error{path, 0, format("cannot be written: {}", failure.message())};
}

std::string decode_text(std::string bytes) {
    if (is_utf16(bytes)) return from_utf16(bytes);
    if (bytes.starts_with("\xEF\xBB\xBF")) bytes.erase(0, 3);
    return bytes;
}

}  // namespace dunlin
