#include "pitfalls/desktop.hpp"

#include <SDL.h>
#include <SDL_opengl.h>
#include <dlfcn.h>

#include <string_view>

// The linker prefers the functions below to SDL's, and each passes its call on.
#define REAL(function) reinterpret_cast<decltype(&(function))>(dlsym(RTLD_NEXT, #function))

namespace {

// C functions have nowhere else to find it.
dunlin::test::Desktop* desktop = nullptr;

constexpr const char* gl_draw = "glDrawArraysInstanced";

void count_and_draw(GLenum mode, GLint first, GLsizei count, GLsizei instances) {
    if (desktop != nullptr) ++desktop->draw_calls;
    reinterpret_cast<PFNGLDRAWARRAYSINSTANCEDPROC>(REAL(SDL_GL_GetProcAddress)(gl_draw))(mode, first, count, instances);
}

}  // namespace

dunlin::test::Desktop::Desktop() { desktop = this; }
dunlin::test::Desktop::~Desktop() { desktop = nullptr; }

void SDL_GetWindowSize(SDL_Window* window, int* w, int* h) {
    REAL(SDL_GetWindowSize)(window, w, h);
    for (int* side : {w, h}) {
        if (desktop != nullptr && side != nullptr) *side /= desktop->pixels_per_unit;
    }
}

Uint32 SDL_GetWindowFlags(SDL_Window* window) {
    const Uint32 flags = REAL(SDL_GetWindowFlags)(window);
    return desktop != nullptr && desktop->minimized ? flags | SDL_WINDOW_MINIMIZED : flags;
}

SDL_Keycode SDL_GetKeyFromScancode(SDL_Scancode scancode) {
    if (desktop != nullptr && desktop->azerty && scancode == SDL_SCANCODE_W) return SDLK_z;
    if (desktop != nullptr && desktop->azerty && scancode == SDL_SCANCODE_A) return SDLK_q;
    return REAL(SDL_GetKeyFromScancode)(scancode);
}

void* SDL_GL_GetProcAddress(const char* proc) {
    if (std::string_view{proc} == gl_draw) return reinterpret_cast<void*>(&count_and_draw);
    return REAL(SDL_GL_GetProcAddress)(proc);
}

int SDL_RenderGeometry(SDL_Renderer* renderer, SDL_Texture* texture, const SDL_Vertex* vertices, int num_vertices,
                       const int* indices, int num_indices) {
    if (desktop != nullptr) ++desktop->draw_calls;
    return REAL(SDL_RenderGeometry)(renderer, texture, vertices, num_vertices, indices, num_indices);
}

// With an empty XDG_DATA_HOME, SDL would make a folder at the root of the disk, which no failing test may do.
char* SDL_GetPrefPath(const char* org, const char* app) {
    const char* data = SDL_getenv("XDG_DATA_HOME");
    return data != nullptr && *data == '\0' ? nullptr : REAL(SDL_GetPrefPath)(org, app);
}
