#pragma once

#include <SDL_opengl.h>

#include <type_traits>

#include "render/backend/sdl_window.hpp"

// Only what WebGL 2 has too.
// clang-format off
#define DUNLIN_GL_FUNCTIONS(X)                                                                                      \
    X(ActiveTexture) X(AttachShader) X(BindBuffer) X(BindFramebuffer) X(BindTexture) X(BindVertexArray) X(BlendFunc) \
    X(BufferData) X(CheckFramebufferStatus) X(Clear) X(ClearColor) X(CompileShader) X(CreateProgram)                \
    X(CreateShader) X(DeleteTextures) X(Disable) X(DrawArraysInstanced) X(Enable) X(EnableVertexAttribArray)        \
    X(Finish) X(FramebufferTexture2D) X(GenBuffers) X(GenFramebuffers) X(GenTextures) X(GenVertexArrays)            \
    X(GetIntegerv) X(GetProgramInfoLog) X(GetProgramiv) X(GetString) X(GetUniformLocation) X(LinkProgram)           \
    X(ReadPixels) X(Scissor) X(ShaderSource) X(TexImage2D) X(TexParameteri) X(TexSubImage2D) X(Uniform1i)           \
    X(Uniform2f) X(UseProgram) X(VertexAttribDivisor) X(VertexAttribIPointer) X(VertexAttribPointer) X(Viewport)
// clang-format on

namespace dunlin {

/// The current context's entry points, looked up through SDL so that nothing links to a GL library.
struct GlFunctions {
    template <typename Pointer>
    static Pointer look_up(const char* name) {
        void* address = SDL_GL_GetProcAddress(name);
        if (address == nullptr) fail_with_sdl_error(std::string{"find "} + name);
        return reinterpret_cast<Pointer>(address);
    }

#define DUNLIN_GL_MEMBER(name) decltype(&gl##name) name = look_up<decltype(&gl##name)>("gl" #name);  // NOLINT
    DUNLIN_GL_FUNCTIONS(DUNLIN_GL_MEMBER)
#undef DUNLIN_GL_MEMBER
};

}  // namespace dunlin
