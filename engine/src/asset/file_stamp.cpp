#include "asset/file_stamp.hpp"

#ifndef _WIN32
#include <sys/stat.h>
#endif

#include "asset/file_names.hpp"
#include "core/path.hpp"
#include "dunlin/core/error.hpp"
#include "dunlin/core/file.hpp"
#include "dunlin/core/hasher.hpp"

namespace dunlin {

namespace fs = std::filesystem;

#ifdef _WIN32

FileStamp FileStamp::of(const fs::path& path) {
    std::error_code failure;
    const fs::file_time_type time = fs::last_write_time(path, failure);
    if (failure) return {};
    // Counted from the file clock's own start, nanoseconds would overflow.
    static const fs::file_time_type file_start = fs::file_time_type::clock::now();
    static const auto calendar_start = std::chrono::system_clock::now().time_since_epoch();
    const std::chrono::nanoseconds written = time - file_start + calendar_start;
    return {.written = written, .touched = written, .size = fs::file_size(path, failure)};
}

#else

FileStamp FileStamp::of(const fs::path& path) {
    struct stat status{};
    if (stat(path.c_str(), &status) != 0) return {};
    const auto time = [](const timespec& at) {
        constexpr std::int64_t most_seconds = 9'000'000'000;
        return std::chrono::seconds{at.tv_sec % most_seconds} + std::chrono::nanoseconds{at.tv_nsec};
    };
#ifdef __APPLE__
    return {time(status.st_mtimespec), time(status.st_ctimespec), static_cast<std::uint64_t>(status.st_size),
            status.st_ino};
#else
    return {time(status.st_mtim), time(status.st_ctim), static_cast<std::uint64_t>(status.st_size), status.st_ino};
#endif
}

#endif

std::chrono::nanoseconds FileStamp::age() const {
    return std::chrono::system_clock::now().time_since_epoch() - touched;
}

std::uint64_t content_digest(const fs::path& path) {
    try {
        if (!fs::is_directory(path)) return Hasher{}.add(read_file(to_utf8(path))).value();
        std::uint64_t sum = 1;
        for (const fs::path& entry : fs::directory_iterator{path}) {
            // Editors keep their swap files and backups under such names.
            const std::string name = to_utf8(entry.filename());
            if (!is_editor_file(name)) sum += Hasher{}.add(name).value();
        }
        return sum;
    } catch (const std::runtime_error&) {
        return 0;
    }
}

}  // namespace dunlin
