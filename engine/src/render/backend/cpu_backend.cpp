#include <optional>

#include "render/backend/backends.hpp"
#include "render/backend/sdl_window.hpp"
#include "render/raster/rasteriser.hpp"

namespace dunlin {
namespace {

class CpuBackend final : public Backend {
public:
    explicit CpuBackend(const WindowOptions& options) : size_{options.size} {
        if (options.headless) return;
        video_.emplace(false);
        window_ = create_window(options, SDL_WINDOW_ALLOW_HIGHDPI);
    }

    BackendKind kind() const override { return BackendKind::cpu; }
    std::string description() const override { return rasteriser_.description(); }
    int max_texture_side() const override { return max_image_side; }
    SDL_Window* window() const override { return window_.get(); }
    void set_options(const BackendOptions& options) override { rasteriser_.set_options(options); }
    void upload(const Uploads& uploads) override { rasteriser_.upload(uploads); }

    IVec2 target_size() override {
        if (!window_) return size_;
        const SDL_Surface& shown = window_surface();
        return {shown.w, shown.h};
    }

    void draw(const DrawList& list) override {
        target_ = window_ ? &window_surface() : nullptr;
        if (target_ == nullptr || !suits(*target_, list.size)) target_ = &own_surface(list.size);
        rasteriser_.draw(list, static_cast<std::uint32_t*>(target_->pixels), target_->pitch / 4);
    }

    void present() override {
        if (!window_) return;
        if (own_ && target_ == own_.get()) SDL_BlitSurface(target_, nullptr, &window_surface(), nullptr);
        SDL_UpdateWindowSurface(window_.get());
    }

    Image read() override {
        Image image{{target_->w, target_->h}};
        SDL_ConvertPixels(target_->w, target_->h, target_->format->format, target_->pixels, target_->pitch,
                          SDL_PIXELFORMAT_RGBA32, image.pixels().data(), 4 * target_->w);
        return image;
    }

private:
    static bool suits(const SDL_Surface& surface, IVec2 size) {
        const Uint32 format = surface.format->format;
        return IVec2{surface.w, surface.h} == size &&
               (format == SDL_PIXELFORMAT_RGB888 || format == SDL_PIXELFORMAT_ARGB8888);
    }

    // A resize replaces the surface, so it is never kept from one frame to the next.
    SDL_Surface& window_surface() const {
        SDL_Surface* surface = SDL_GetWindowSurface(window_.get());
        if (surface == nullptr) fail_with_sdl_error("get the window's pixels");
        return *surface;
    }

    SDL_Surface& own_surface(IVec2 size) {
        if (own_ && suits(*own_, size)) return *own_;
        own_.reset(SDL_CreateRGBSurfaceWithFormat(0, size.x, size.y, 32, SDL_PIXELFORMAT_ARGB8888));
        if (!own_) fail_with_sdl_error("make a frame buffer");
        SDL_SetSurfaceBlendMode(own_.get(), SDL_BLENDMODE_NONE);
        return *own_;
    }

    std::optional<SdlVideo> video_;
    WindowPointer window_;
    IVec2 size_;
    SdlPointer<SDL_Surface, SDL_FreeSurface> own_;
    SDL_Surface* target_{};
    raster::Rasteriser rasteriser_;
};

}  // namespace

std::unique_ptr<Backend> open_cpu_backend(const WindowOptions& options) {
    return std::make_unique<CpuBackend>(options);
}

}  // namespace dunlin
