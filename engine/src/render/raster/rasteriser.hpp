#pragma once

#include <cstdlib>
#include <memory>

#include "dunlin/frame/worker_pool.hpp"
#include "dunlin/render/backend.hpp"
#include "render/raster/stamps.hpp"

namespace dunlin::raster {

/// Paints draw lists into memory.
class Rasteriser {
public:
    explicit Rasteriser(int workers = WorkerPool::default_workers())
        : workers_{workers}, scratch_(workers_.threads()) {}

    std::string description() const;
    void set_options(const BackendOptions& options) { options_ = options; }
    void upload(const Uploads& uploads);
    /// `pixels` are 0xAARRGGBB, with `stride` of them from one row to the next.
    void draw(const DrawList& list, std::uint32_t* pixels, int stride);

private:
    struct Free {
        void operator()(std::uint32_t* memory) const { std::free(memory); }
    };
    struct Texture {
        std::unique_ptr<std::uint32_t, Free> texels{};
        IVec2 size{};
        int stride{};
        Filter filter{};
        bool target{};
    };

    Sampler sampler_of(const Source& source) const;
    void share_out(int count, const Callback<void(int, int)>& body);

    BackendOptions options_;
    WorkerPool workers_;
    std::vector<Scratch> scratch_;
    std::vector<Texture> textures_;
    std::vector<Sampler> samplers_;
    std::unique_ptr<Stamps> stamps_{std::make_unique<Stamps>()};
    std::vector<Placed> placed_;
    std::vector<std::uint32_t> tile_ranges_;
};

}  // namespace dunlin::raster
