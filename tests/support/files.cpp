#include "support/files.hpp"

#include <filesystem>
#include <random>

#include "dunlin/core/file.hpp"
#include "dunlin/core/format.hpp"

namespace dunlin::test {

namespace fs = std::filesystem;

TempFolder::TempFolder()
    : path_{format("{}/dunlin tést {}", fs::temp_directory_path().string(), std::random_device{}())} {
    fs::create_directories(path_);
}

TempFolder::~TempFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

std::string TempFolder::write(std::string_view name, std::string_view bytes) const {
    std::string file = *this / name;
    fs::create_directories(fs::path{file}.parent_path());
    write_file(file, bytes);
    return file;
}

}  // namespace dunlin::test
