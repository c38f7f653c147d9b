#include "asset/image_file.hpp"

#include <stb_image.h>
#include <turbojpeg.h>

#include <array>
#include <memory>
#include <utility>

#include "asset/image_formats.hpp"
#include "asset/sdl_surface.hpp"
#include "dunlin/core/error.hpp"
#include "dunlin/core/file.hpp"
#include "dunlin/core/format.hpp"

namespace dunlin {
namespace {

const unsigned char* data_of(const EncodedImage& file) {
    return reinterpret_cast<const unsigned char*>(file.bytes.data());
}

// Cameras and old programs write these, and the picture is whole.
bool is_harmless(std::string_view jpeg_warning) {
    return std::ranges::any_of(std::array{"extraneous bytes", "Invalid SOS", "unknown JFIF", "Unknown Adobe"},
                               [&](const char* words) { return jpeg_warning.find(words) != std::string_view::npos; });
}

Image decode_jpeg(const EncodedImage& file) {
    const std::unique_ptr<void, decltype(&tjDestroy)> decoder{tjInitDecompress(), tjDestroy};
    const auto length = static_cast<unsigned long>(file.bytes.size());
    IVec2 size;
    int sampling = 0;
    int color_space = 0;
    // It also fails for a rare sampling that it can decode, but then it has given the size.
    tjDecompressHeader3(decoder.get(), data_of(file), length, &size.x, &size.y, &sampling, &color_space);
    if (size.x <= 0 || size.y <= 0) file.fail_as_unknown();
    Image image = file.blank(size);
    const std::span<Pixel> pixels = image.pixels();
    const bool inks = color_space == TJCS_CMYK || color_space == TJCS_YCCK;
    if (tjDecompress2(decoder.get(), data_of(file), length, reinterpret_cast<unsigned char*>(pixels.data()), size.x, 0,
                      size.y, inks ? TJPF_CMYK : TJPF_RGBA, TJFLAG_LIMITSCANS) != 0) {
        const std::string_view cause = tjGetErrorStr2(decoder.get());
        if (cause.starts_with("Premature end")) file.fail_as_cut_short();
        if (!is_harmless(cause)) file.fail_as_damaged(cause);
    }
    if (inks) {
        // Inks are stored as the light that they leave, so black dims the others just as alpha would.
        convert_to_pixels(pixels.data(), pixels, Alpha::straight);
        for (Pixel& pixel : pixels) pixel.a = 255;
    }
    return image;
}

// The bytes of an uncompressed file are as many as the image's, which can then have their memory.
void free_bytes(EncodedImage& file) { std::string{}.swap(file.bytes); }

Image decode_bmp(EncodedImage& file, IVec2 size) {
    SdlSurface surface{SDL_LoadBMP_RW(stream_of(file.bytes).get(), 0), SDL_FreeSurface};
    free_bytes(file);
    if (surface && surface->format->format != SDL_PIXELFORMAT_BGRA32)
        surface.reset(SDL_ConvertSurfaceFormat(surface.get(), SDL_PIXELFORMAT_BGRA32, 0));
    if (!surface) file.fail_as_damaged(SDL_GetError());
    Image image{size};
    convert_rows(*surface, image, file.alpha, ChannelOrder::bgra);
    return image;
}

/// The decoder takes missing bytes for zeros in most formats, so this notes when it asks for more than there is.
struct ByteSource {
    std::string_view rest{};
    bool ran_out{};

    static int read(void* self, char* into, int wanted) {
        ByteSource& source = *static_cast<ByteSource*>(self);
        const std::size_t count = source.rest.copy(into, wanted);
        source.rest.remove_prefix(count);
        // Small reads fill a buffer ahead of need. Larger ones are rows or chunks that must be whole.
        constexpr int buffer_size = 128;
        source.ran_out |= wanted == buffer_size ? count == 0 : std::cmp_less(count, wanted);
        return static_cast<int>(count);
    }
    static void skip(void* self, int count) {
        std::string_view& rest = static_cast<ByteSource*>(self)->rest;
        rest.remove_prefix(std::min<std::size_t>(count, rest.size()));
    }
    static int at_end(void* self) { return static_cast<ByteSource*>(self)->rest.empty() ? 1 : 0; }
};

Image decode_tga_or_gif(EncodedImage& file, IVec2 size) {
    ByteSource source{file.bytes};
    const stbi_io_callbacks callbacks{ByteSource::read, ByteSource::skip, ByteSource::at_end};
    IVec2 decoded_size;
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> decoded{
        stbi_load_from_callbacks(&callbacks, &source, &decoded_size.x, &decoded_size.y, nullptr, 4), stbi_image_free};
    if (source.ran_out) file.fail_as_cut_short();
    if (!decoded || decoded_size != size) file.fail_as_damaged(decoded ? "size" : stbi_failure_reason());
    free_bytes(file);
    Image image{size};
    convert_to_pixels(decoded.get(), image.pixels(), file.alpha);
    return image;
}

}  // namespace

void EncodedImage::check_size(IVec2 size) const {
    if (const std::optional<std::string> fault = image_size_fault(size)) throw Error{path, 0, *fault};
}

Image EncodedImage::blank(IVec2 size) const {
    check_size(size);
    return Image{size};
}

void EncodedImage::fail_as_unknown() const {
    throw Error{path, 0, "not a PNG, JPEG, BMP, TGA, GIF or SVG image, or its header is damaged"};
}

void EncodedImage::fail_as_cut_short() const {
    throw Error{path, 0, format("the image is cut short at byte {}", bytes.size())};
}

void EncodedImage::fail_as_damaged(std::string_view cause) const {
    throw Error{path, 0, format("the image is damaged or cut short ({})", cause)};
}

Image load_image(std::string_view path, float svg_scale) { return ImageFile{std::string{path}, svg_scale}.load(); }

Image ImageFile::load() const {
    EncodedImage file{path, read_file(path), as_stored ? Alpha::as_stored : Alpha::straight};
    const std::string& bytes = file.bytes;
    if (bytes.starts_with("\x89PNG")) return decode_png(file);
    if (bytes.starts_with("\xFF\xD8")) return decode_jpeg(file);
    // The other decoders take memory for whatever size a file claims, so it is read first.
    IVec2 size;
    if (stbi_info_from_memory(data_of(file), static_cast<int>(bytes.size()), &size.x, &size.y, nullptr) == 0)
        return draw_svg(file, svg_scale);
    // A BMP that is stored from the top has a negative height.
    if (size.y < 0 && size.y >= -max_image_side) size.y = -size.y;
    file.check_size(size);
    return bytes.starts_with("BM") ? decode_bmp(file, size) : decode_tga_or_gif(file, size);
}

void save_png(std::string_view path, const Image& image) { write_file(path, encode_png(image)); }

}  // namespace dunlin
