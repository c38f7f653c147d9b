#pragma once

#include <string>
#include <vector>

#include "dunlin/core/callback.hpp"

namespace dunlin {

struct PackOptions {
    std::vector<std::string> inputs{};  ///< Folders, which are searched in depth, and single files.
    std::string output{"atlas.xml"};    ///< Pages and fonts are written beside it.
    int max_size{2048};                 ///< The longest side of a page.
    int padding{2};                     ///< Pixels between frames, filled by extruding their edges.
    bool trim{true};
    std::vector<int> font_sizes{32};  ///< Each font is baked at each size, in pixels to the em.
    std::string characters{};         ///< UTF-8, baked as well as printable ASCII.
    Callback<void(std::size_t done, std::size_t total, std::string_view name)> on_progress{};
};

struct PackResult {
    int frames{};
    int duplicates{};  ///< Frames that share the pixels of another.
    int pages{};
    double fill{};  ///< The share of the pages that holds pictures.
};

/// Packs images, SVGs and fonts into PNG pages with Sparrow XML. The same input always gives the same bytes.
PackResult pack(const PackOptions& options);

}  // namespace dunlin
