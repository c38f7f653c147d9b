#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "dunlin/render/draw_list.hpp"

// A frame is drawn in two steps, each shared between threads: records are placed, and then tiles are painted.
namespace dunlin::raster {

inline constexpr int tile_width = 1280;
inline constexpr int tile_height = 64;
/// No kernel uses vectors wider than this, and buffers have this much slack so that whole vectors can be read.
inline constexpr int max_lanes = 16;

/// Pixels, as left <= x < right and top <= y < bottom.
struct Box {
    int left{};
    int top{};
    int right{};
    int bottom{};

    friend bool operator==(const Box&, const Box&) = default;
    int width() const { return right - left; }
    int height() const { return bottom - top; }
    Box clipped(const Box& b) const {
        return {std::max(left, b.left), std::max(top, b.top), std::min(right, b.right), std::min(bottom, b.bottom)};
    }
};

/// What placing needs to know of a source, as bits.
namespace trait {
inline constexpr std::uint32_t triangle = 1;
inline constexpr std::uint32_t level = 2;  ///< A whole box of texels that is not turned.
inline constexpr std::uint32_t solid = 4;  ///< A single point.
inline constexpr std::uint32_t has_core = 8;
inline constexpr std::uint32_t opaque = 16;
inline constexpr std::uint32_t copy_hides = 32;     ///< Enough of a copy is opaque to hide what is behind.
inline constexpr std::uint32_t copy_anywhere = 64;  ///< Unfiltered and unscaled, so it is a copy between pixels too.
inline constexpr std::uint32_t has_mirror = 128;    ///< Its mirror image lies beneath the copy's texels.
inline constexpr std::uint32_t one_row =
    256;  ///< It runs along the middle of a row of texels, as the rim of a shape does.
inline constexpr std::uint32_t inset = 512;        ///< It is level, and the page has a texel more on every side of it.
inline constexpr std::uint32_t multiplied = 1024;  ///< This one comes from the batch.
}  // namespace trait

/// A source with its page looked up. Texels are 0xAARRGGBB.
struct Sampler {
    std::uint32_t traits{};
    Vec2 copy_size{};  ///< A record with exactly these edges, on whole pixels, is a plain copy. NaN if none is.
    int copy_stride{};
    const std::uint32_t* copy_texels{};  ///< What such a record shows, from its top left.
    /// Null unless the picture is a stamp that is not all opaque. For each 32 columns: a word for each row with a bit
    /// for each texel that is not clear, and `bits_stride` further on the same for those that are opaque.
    const std::uint32_t* bits{};
    int bits_stride{};

    Source source{};
    const std::uint32_t* texels{};
    int stride{};
    Vec2 last_texel{};
    bool linear{};
    bool target{};  ///< Its texels may not be ready until a pass has been painted.

    /// How a sample of the frame's records draws it on whole pixels.
    struct Uses {
        Vec2 size{};
        int lead{};  ///< Of that size over all others.
        bool mirrored{};
    } uses{};
};

/// The kernel that paints a record, cheapest first.
enum class Method : std::uint8_t { copy, blit, tinted_blit, upright, solid, general };

/// What the first step learns about a record.
struct Placed {
    static constexpr unsigned method_shift = Record::source_bits;
    static constexpr std::uint32_t multiplies_bit = 1U << 27U;
    static constexpr std::uint32_t hides_bit = 1U << 28U;
    static constexpr std::uint32_t fills_bit = 1U << 29U;

    std::int16_t left, top, right, bottom;
    std::int16_t copy_x, copy_y;  ///< For the three 1:1 methods, where the first of the copy's texels would fall.
    std::uint32_t bits;

    Box box() const { return {left, top, right, bottom}; }
    std::uint32_t source() const { return bits & ((1U << method_shift) - 1); }
    Method method() const { return static_cast<Method>(bits >> method_shift & 7U); }
    bool multiplies() const { return (bits & multiplies_bit) != 0; }
    /// Whether it has an opaque core.
    bool hides() const { return (bits & hides_bit) != 0; }
    /// Whether its whole box is opaque.
    bool fills() const { return (bits & fills_bit) != 0; }
};
static_assert(sizeof(Placed) == 16, "it is written as four words");

/// Records are placed this many at a time, so the arrays that they go to need as much slack.
inline constexpr std::uint32_t place_block = 64;

struct Frame {
    DrawList list{};
    const Sampler* samplers{};
    Placed* placed{};
    std::uint32_t* tile_ranges{};  ///< For each record, the first and last row and column of its tiles.
    bool occlusion{};

    // The pass whose tiles are being painted.
    std::uint32_t* pixels{};
    int stride{};
    IVec2 size{};
    std::optional<Pixel> clear{};
    std::uint32_t first_record{};
    std::uint32_t end_record{};

    // The tile.
    IVec2 origin{};  ///< The place of pixels[0].
    int right{};

    /// Whether a whole vector that starts in the box stays in the tile.
    bool has_room_after(const Box& box) const { return box.right + max_lanes <= right; }
    std::uint32_t* at(int x, int y) const { return pixels + std::ptrdiff_t{y - origin.y} * stride + (x - origin.x); }
};

/// A part of a record that is not hidden, relative to its tile.
struct Piece {
    std::uint32_t record;
    std::int16_t left, right;
    std::uint8_t top, bottom;
};

/// One thread's working memory.
struct Scratch {
    static constexpr int column_width = 32;
    static constexpr int column_stride = tile_height + max_lanes;

    Scratch();

    /// A bit for each pixel of the tile that is already opaque. Rows lie side by side, to be tested many at once.
    alignas(64) std::array<std::uint32_t, (tile_width / column_width + 1) * column_stride> covered{};
    /// A busy tile is painted here. An odd number of cache lines to a row keeps rows from evicting one another.
    static constexpr int stride = tile_width + max_lanes;
    alignas(64) std::array<std::uint32_t, stride * tile_height> pixels;
    std::array<Piece, 16384> pieces;
    std::vector<std::uint32_t> records{};
};

class Stamps;

struct Kernels {
    const char* name;
    void (*make_stamps)(std::span<const Record> records, std::span<Sampler> samplers, Stamps& stamps);
    void (*place)(const Frame& frame, std::uint32_t first, std::uint32_t end);
    void (*paint_tile)(const Frame& frame, IVec2 tile, Scratch& scratch);
};

/// For the best instruction set of this processor, or for none.
Kernels choose_kernels(bool simd);

inline bool is_unshaded(const Record& record) { return record.tint == 0xFFFFFFFF && record.flash() == 0; }

constexpr std::uint32_t swap_red_and_blue(std::uint32_t pixel) {
    return (pixel & 0xFF00FF00U) | (pixel & 0xFFU) << 16U | (pixel >> 16U & 0xFFU);
}

}  // namespace dunlin::raster
