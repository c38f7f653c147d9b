#pragma once

#include <string>
#include <string_view>

#include "asset/premultiply.hpp"
#include "dunlin/asset/image.hpp"

namespace dunlin {

/// The bytes of an image file, and the errors that every decoder gives for them.
struct EncodedImage {
    std::string_view path{};
    std::string bytes{};
    Alpha alpha{};

    /// Throws if no image can have this size.
    void check_size(IVec2 size) const;
    Image blank(IVec2 size) const;
    [[noreturn]] void fail_as_unknown() const;
    [[noreturn]] void fail_as_cut_short() const;
    [[noreturn]] void fail_as_damaged(std::string_view cause) const;
};

Image decode_png(const EncodedImage& file);
/// Uses up the file's bytes.
Image draw_svg(EncodedImage& file, float scale);

}  // namespace dunlin
