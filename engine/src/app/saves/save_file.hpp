#pragma once

#include "dunlin/app/save_data.hpp"

namespace dunlin {

inline constexpr int save_format = 1;
inline constexpr int max_save_depth = 100;

/// What the file of a save holds. Of a later format only the numbers are read.
struct SaveFile {
    int format{save_format};
    int version{1};
    SaveData data{};

    bool newer_than(int own_version) const { return format > save_format || version > own_version; }
};

/// Throws Error if the data is nested too deeply or too large to be loaded again.
std::string encode_save(const SaveData& data, int version);
/// Throws an Error that names `path`.
SaveFile decode_save(std::string_view path, std::string bytes);

}  // namespace dunlin
