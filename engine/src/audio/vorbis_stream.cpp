#include "audio/vorbis_stream.hpp"

#include <SDL_rwops.h>

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

#include <array>

#include "dunlin/core/error.hpp"

namespace dunlin {
namespace {

SDL_RWops* as_source(void* source) { return static_cast<SDL_RWops*>(source); }

constexpr ov_callbacks source_callbacks{
    .read_func = [](void* to, std::size_t size, std::size_t count,
                    void* source) { return SDL_RWread(as_source(source), to, size, count); },
    .seek_func = [](void* source, ogg_int64_t offset,
                    int whence) { return SDL_RWseek(as_source(source), offset, whence) < 0 ? -1 : 0; },
    .close_func = nullptr,
    .tell_func = [](void* source) { return static_cast<long>(SDL_RWtell(as_source(source))); },
};

}  // namespace

struct VorbisStream::Decoder {
    std::string bytes;
    SDL_RWops* source{SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size()))};
    OggVorbis_File file{};
    std::array<std::int16_t, 2048> block{};

    explicit Decoder(std::string file_bytes) : bytes{std::move(file_bytes)} {}
    Decoder(const Decoder&) = delete;
    Decoder& operator=(const Decoder&) = delete;
    ~Decoder() {
        ov_clear(&file);
        SDL_FreeRW(source);
    }
};

VorbisStream::VorbisStream(const std::string& path, std::string bytes)
    : decoder_{std::make_unique<Decoder>(std::move(bytes))} {
    OggVorbis_File* file = &decoder_->file;
    if (ov_open_callbacks(decoder_->source, file, nullptr, 0, source_callbacks) != 0)
        throw Error{path, 0, "this Ogg file is damaged, or holds something other than Vorbis"};
    layout_ = {ov_info(file, 0)->channels, static_cast<int>(ov_info(file, 0)->rate)};
    layout_.check(path);
    for (int part = 1; part < ov_streams(file); ++part) {
        if (ov_info(file, part)->channels != layout_.channels || ov_info(file, part)->rate != layout_.rate)
            throw Error{path, 0, "its chained parts differ in channels or sample rate"};
    }
    if (ov_pcm_total(file, -1) <= 0) throw Error{path, 0, "it has no samples"};
}

VorbisStream::~VorbisStream() = default;

std::span<const std::int16_t> VorbisStream::read() {
    auto& block = decoder_->block;
    constexpr int big_endian = 0;
    constexpr int is_signed = 1;
    long size = OV_HOLE;
    while (size == OV_HOLE) {
        size = ov_read(&decoder_->file, reinterpret_cast<char*>(block.data()), sizeof(block), big_endian,
                       sizeof(std::int16_t), is_signed, nullptr);
    }
    return std::span{block}.first(size < 0 ? 0 : size / sizeof(std::int16_t));
}

void VorbisStream::rewind() { ov_pcm_seek(&decoder_->file, 0); }

}  // namespace dunlin
