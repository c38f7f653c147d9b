#include "render/raster/rasteriser.hpp"

#include <bit>
#include <limits>

#include "dunlin/core/format.hpp"

namespace dunlin::raster {
namespace {

constexpr std::uint32_t records_per_chunk = 32 * place_block;

// With room to spare, so that a scene whose count wavers does not keep reaching new peaks.
template <typename T>
void make_room(std::vector<T>& buffer, std::size_t count) {
    if (buffer.capacity() < count) buffer.reserve(std::max<std::size_t>(count + count / 2, 16384));
    if (buffer.size() < count) buffer.resize(count);
}

}  // namespace

// Defined apart, or making one would first fill it all with zeros.
Scratch::Scratch() = default;

std::string Rasteriser::description() const {
    return format("{}, {} threads", choose_kernels(options_.simd).name, options_.threads ? workers_.threads() : 1);
}

void Rasteriser::upload(const Uploads& uploads) {
    if (!uploads.textures.empty() || !uploads.writes.empty()) stamps_->clear();
    for (const auto& [page, size, filter, target] : uploads.textures) {
        if (page >= textures_.size()) textures_.resize(page + 1);
        Texture& texture = textures_[page] = {};
        if (size.x == 0) continue;
        // An odd number of cache lines to a row keeps a sprite's rows from evicting one another.
        const int stride = ((size.x + max_lanes - 1) / max_lanes | 1) * max_lanes;
        // calloc, because the system then gives no memory to the rows that are never written.
        void* memory = std::calloc(static_cast<std::size_t>(stride) * (size.y + 1) + 4 * max_lanes, sizeof(Pixel));
        if (memory == nullptr) throw std::bad_alloc{};
        texture = {{static_cast<std::uint32_t*>(memory), {}}, size, stride, filter, target};
    }
    for (const auto& [page, at, image] : uploads.writes) {
        const Texture& texture = textures_[page];
        for (int y = 0; y < image.size().y; ++y) {
            const Pixel* row = &image[{0, y}];
            std::transform(row, row + image.size().x, texture.texels.get() + (at.y + y) * texture.stride + at.x,
                           [](Pixel pixel) { return swap_red_and_blue(std::bit_cast<std::uint32_t>(pixel)); });
        }
    }
}

void Rasteriser::draw(const DrawList& list, std::uint32_t* pixels, int stride) {
    const auto count = static_cast<std::uint32_t>(list.records.size());
    if (samplers_.size() < list.sources.size()) samplers_.resize(2 * list.sources.size() + 256);
    // Made in place, since copying one that has only just been written is slow.
    for (std::size_t i = 0; i < list.sources.size(); ++i) new (&samplers_[i]) Sampler{sampler_of(list.sources[i])};
    make_room(placed_, count + place_block);
    make_room(tile_ranges_, count + place_block);
    for (Scratch& scratch : scratch_) make_room(scratch.records, count + 2 * max_lanes);

    Frame frame{list, samplers_.data(), placed_.data(), tile_ranges_.data(), options_.occlusion};
    const Kernels kernels = choose_kernels(options_.simd);
    kernels.make_stamps(list.records, std::span{samplers_}.first(list.sources.size()), *stamps_);
    share_out(static_cast<int>((count + records_per_chunk - 1) / records_per_chunk), [&](int chunk, int /*thread*/) {
        kernels.place(frame, chunk * records_per_chunk, std::min((chunk + 1) * records_per_chunk, count));
    });
    list.for_each_pass([&](const Pass& pass) {
        if (pass.batches.empty() && !pass.clear) return;
        frame.pixels = pass.target ? textures_[*pass.target].texels.get() : pixels;
        frame.stride = pass.target ? textures_[*pass.target].stride : stride;
        frame.size = pass.size;
        frame.clear = pass.clear;
        frame.first_record = frame.end_record;
        if (!pass.batches.empty()) frame.end_record = pass.batches.back().first + pass.batches.back().count;
        const int columns = (pass.size.x + tile_width - 1) / tile_width;
        share_out(columns * ((pass.size.y + tile_height - 1) / tile_height), [&](int tile, int thread) {
            kernels.paint_tile(frame, {tile % columns, tile / columns}, scratch_[thread]);
        });
    });
}

Sampler Rasteriser::sampler_of(const Source& source) const {
    const Texture& texture = textures_[source.page];
    const bool level = !source.triangle && source.across.y == 0 && source.down.x == 0;
    const bool has_core = source.core.shape != OpaqueCore::Shape::none;
    Sampler sampler{.traits = (source.triangle ? trait::triangle : 0) | (level ? trait::level : 0) |
                              (source.across == Vec2{} && source.down == Vec2{} ? trait::solid : 0) |
                              (has_core ? trait::has_core | trait::copy_hides : 0) |
                              (source.core.shape == OpaqueCore::Shape::whole ? trait::opaque : 0),
                    .copy_size = {std::numeric_limits<float>::quiet_NaN(), 0},
                    .source = source,
                    .texels = texture.texels.get(),
                    .stride = texture.stride,
                    .last_texel = to_vec2(texture.size - IVec2{1, 1}),
                    .linear = texture.filter == Filter::linear,
                    .target = texture.target};
    if (source.across.y == 0 && source.down.y == 0 && source.origin.y - std::floor(source.origin.y) == 0.5F)
        sampler.traits |= trait::one_row;
    const Vec2 far = source.origin + source.across + source.down;
    if (level && min(min(source.origin, far), {1, 1}) == Vec2{1, 1} &&
        max(max(source.origin, far), sampler.last_texel) == sampler.last_texel)
        sampler.traits |= trait::inset;
    const IRect texels = IRect::at(floor_to_int(source.origin), floor_to_int({source.across.x, source.down.y}));
    if (level && IRect::at({}, texture.size).contains(texels) &&
        to_rect(texels) == Rect::at(source.origin, source.across + source.down)) {
        sampler.copy_size = to_vec2(texels.size());
        sampler.copy_texels = sampler.texels + std::ptrdiff_t{texels.y} * texture.stride + texels.x;
        sampler.copy_stride = texture.stride;
        if (!sampler.linear) sampler.traits |= trait::copy_anywhere;
    }
    return sampler;
}

void Rasteriser::share_out(int count, const Callback<void(int, int)>& body) {
    if (options_.threads) {
        workers_.run(count, body);
    } else {
        for (int item = 0; item < count; ++item) body(item, 0);
    }
}

}  // namespace dunlin::raster
