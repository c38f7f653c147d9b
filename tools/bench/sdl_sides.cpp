#include <SDL.h>

#include <array>
#include <bit>

#include "dunlin/core/error.hpp"
#include "dunlin/core/format.hpp"
#include "sprite_sides.hpp"

namespace dunlin::bench {
namespace {

class SdlPeer {
public:
    SdlPeer(const Workload& workload, bool software) : workload_{workload}, swarm_{workload} {
        const auto [width, height] = workload.screen;
        SDL_InitSubSystem(SDL_INIT_VIDEO);
        SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
        if (software) {
            surface_ = SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888);
            renderer_ = SDL_CreateSoftwareRenderer(surface_);
        } else {
            SDL_GL_ResetAttributes();
            window_ = SDL_CreateWindow("peer", 0, 0, width, height, SDL_WINDOW_HIDDEN);
            renderer_ = SDL_CreateRenderer(window_, -1, SDL_RENDERER_ACCELERATED);
            SDL_SetRenderTarget(renderer_, SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_ARGB8888,
                                                             SDL_TEXTUREACCESS_TARGET, width, height));
        }
        if (renderer_ == nullptr) throw Error{format("SDL's renderer cannot start: {}", SDL_GetError())};
        load_sheet();
    }
    SdlPeer(const SdlPeer&) = delete;
    SdlPeer& operator=(const SdlPeer&) = delete;
    ~SdlPeer() {
        SDL_DestroyRenderer(renderer_);
        SDL_FreeSurface(surface_);
        if (window_ != nullptr) SDL_DestroyWindow(window_);
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
    }

    // Calls that stay in the cache are quicker than one call for all, and SDL joins them into one draw.
    void draw_geometry() {
        clear();
        const float half = static_cast<float>(workload_.side()) / 2;
        const bool spin = workload_.look == Look::spin;
        int quads = 0;
        const auto flush = [&] {
            SDL_RenderGeometry(renderer_, sheet_, vertices_.data(), 4 * quads, indices_.data(), 6 * quads);
            quads = 0;
        };
        swarm_.advance([&](const Swarm::Member& member, int frame) {
            const Vec2 center = member.corner + Vec2{half, half};
            const Vec2 across = spin ? member.angle.direction() * half : Vec2{half, 0};
            const Vec2 down = perpendicular(across);
            const auto color = std::bit_cast<SDL_Color>(spin ? member.tint : colors::white);
            const Rect uv = uvs_[frame];
            SDL_Vertex* out = &vertices_[4 * quads];
            out[0] = {std::bit_cast<SDL_FPoint>(center - across - down), color, {uv.x, uv.y}};
            out[1] = {std::bit_cast<SDL_FPoint>(center + across - down), color, {uv.right(), uv.y}};
            out[2] = {std::bit_cast<SDL_FPoint>(center - across + down), color, {uv.x, uv.bottom()}};
            out[3] = {std::bit_cast<SDL_FPoint>(center + across + down), color, {uv.right(), uv.bottom()}};
            if (++quads == quads_per_call) flush();
        });
        if (quads > 0) flush();
        const SDL_Rect corner{0, 0, 1, 1};
        Uint32 pixel = 0;
        SDL_RenderReadPixels(renderer_, &corner, SDL_PIXELFORMAT_ARGB8888, &pixel, sizeof pixel);
    }

    void draw_copies() {
        clear();
        swarm_.advance([this](const Swarm::Member& member, int frame) {
            const auto from = std::bit_cast<SDL_Rect>(workload_.place_on_sheet(frame));
            const SDL_Rect to{static_cast<int>(member.corner.x), static_cast<int>(member.corner.y), from.w, from.h};
            SDL_RenderCopy(renderer_, sheet_, &from, &to);
        });
        SDL_RenderFlush(renderer_);
    }

private:
    static constexpr int quads_per_call = 1024;

    void load_sheet() {
        const Image image = workload_.sheet();
        std::vector<Color> straight(image.pixels().size());
        std::ranges::transform(image.pixels(), straight.begin(),
                               [](Pixel p) { return to_color({p.b, p.g, p.r, p.a}); });
        sheet_ = SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC, image.size().x,
                                   image.size().y);
        SDL_UpdateTexture(sheet_, nullptr, straight.data(), 4 * image.size().x);
        SDL_SetTextureBlendMode(sheet_, SDL_BLENDMODE_BLEND);
        SDL_SetTextureScaleMode(sheet_, workload_.look == Look::spin ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);
        for (int frame = 0; frame < Workload::frames; ++frame) {
            const Rect place = to_rect(workload_.place_on_sheet(frame));
            uvs_[frame] = Rect::at(place.top_left() / to_vec2(image.size()), place.size() / to_vec2(image.size()));
        }
        for (int i = 0; i < 6 * quads_per_call; ++i) indices_[i] = i / 6 * 4 + std::array{0, 1, 2, 2, 1, 3}[i % 6];
    }

    void clear() {
        SDL_SetRenderDrawColor(renderer_, Workload::background.r, Workload::background.g, Workload::background.b, 255);
        SDL_RenderClear(renderer_);
    }

    Workload workload_;
    Swarm swarm_;
    SDL_Window* window_{};
    SDL_Surface* surface_{};
    SDL_Renderer* renderer_{};
    SDL_Texture* sheet_{};
    std::array<Rect, Workload::frames> uvs_{};
    std::array<SDL_Vertex, 4 * quads_per_call> vertices_{};
    std::array<int, 6 * quads_per_call> indices_{};
};

}  // namespace

Side sdl_geometry_side(const Workload& workload) {
    return {"SDL_RenderGeometry", [peer = std::make_shared<SdlPeer>(workload, false)] { peer->draw_geometry(); }};
}

Side sdl_software_side(const Workload& workload) {
    return {"SDL software renderer", [peer = std::make_shared<SdlPeer>(workload, true)] { peer->draw_copies(); }};
}

}  // namespace dunlin::bench
