#define GL_GLEXT_PROTOTYPES

#include <array>
#include <vector>

#include "dunlin/core/error.hpp"
#include "dunlin/core/format.hpp"
#include "render/backend/backends.hpp"
#include "render/backend/gl_functions.hpp"

namespace dunlin {
namespace {

constexpr int sources_per_row = 1024;

constexpr const char* vertex_shader = R"(#version 330 core
layout(location = 0) in vec4 origin_and_across;
layout(location = 1) in vec2 down;
layout(location = 2) in vec4 record_tint;
layout(location = 3) in uint source_and_flash;
uniform sampler2D page;
uniform sampler2D sources;
uniform vec2 target_size;
uniform vec2 axis_signs;
out vec2 uv;
flat out vec4 tint;
flat out float flash;

void main() {
    int source = int(source_and_flash & 0xffffffu);
    ivec2 at = ivec2(source % 1024 * 2, source / 1024);
    vec4 first = texelFetch(sources, at, 0);
    vec4 second = texelFetch(sources, at + ivec2(1, 0), 0);
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    if (gl_VertexID == 3 && second.z != 0.0) corner.x = 0.0;
    // The nudge gives a pixel centred on a level edge to the shape below the edge.
    vec2 pixel = origin_and_across.xy + corner.x * origin_and_across.zw + corner.y * down - vec2(0.0, 1.0 / 256.0);
    gl_Position = vec4((pixel / target_size * 2.0 - 1.0) * axis_signs, 0.0, 1.0);
    vec2 texel = first.xy + corner.x * first.zw + corner.y * second.xy;
    // The texels stay where they were: each corner takes the one that lies where the nudge has moved it.
    float area = origin_and_across.z * down.y - origin_and_across.w * down.x;
    vec2 slide = clamp(vec2(down.x, -origin_and_across.z) / (area != 0.0 ? 256.0 * area : 1.0), -1.0 / 64.0, 1.0 / 64.0);
    texel += slide.x * first.zw + slide.y * second.xy;
    uv = texel / vec2(textureSize(page, 0));
    tint = record_tint;
    flash = float(source_and_flash >> 24) / 255.0;
})";

constexpr const char* fragment_shader = R"(#version 330 core
uniform sampler2D page;
in vec2 uv;
flat in vec4 tint;
flat in float flash;
out vec4 color;

void main() {
    vec4 texel = texture(page, uv);
    color = texel * tint + vec4(vec3(texel.a * flash), 0.0);
})";

WindowPointer create_gl_window(const WindowOptions& options) {
    SDL_GL_ResetAttributes();
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    for (const SDL_GLattr channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE})
        SDL_GL_SetAttribute(channel, 8);
    return create_window(options, SDL_WINDOW_OPENGL | SDL_WINDOW_ALLOW_HIGHDPI);
}

SDL_GLContext create_context(SDL_Window* window) {
    SDL_GLContext context = SDL_GL_CreateContext(window);
    if (context == nullptr) fail_with_sdl_error("create an OpenGL 3.3 context");
    return context;
}

// Every GL object goes with the context, so none is deleted by hand at the end.
class GlBackend final : public Backend {
public:
    explicit GlBackend(const WindowOptions& options)
        : video_{options.headless},
          window_{create_gl_window(options)},
          context_{create_context(window_.get())},
          headless_{options.headless},
          size_{options.size} {
        link_program();
        GLuint name = 0;
        gl_.GenVertexArrays(1, &name);
        gl_.BindVertexArray(name);
        gl_.GenBuffers(1, &name);
        gl_.BindBuffer(GL_ARRAY_BUFFER, name);
        for (GLuint attribute = 0; attribute < 4; ++attribute) {
            gl_.EnableVertexAttribArray(attribute);
            gl_.VertexAttribDivisor(attribute, 1);
        }
        gl_.Enable(GL_BLEND);
        gl_.ActiveTexture(GL_TEXTURE1);
        create_texture({1, 1}, Filter::nearest);
        gl_.ActiveTexture(GL_TEXTURE0);
        gl_.GenFramebuffers(1, &target_framebuffer_);
        // A hidden window owns none of its pixels, so what is drawn there need not be kept.
        if (headless_) {
            gl_.GenFramebuffers(1, &window_framebuffer_);
            attach_new(window_framebuffer_, create_texture(size_, Filter::nearest), size_);
        }
    }

    BackendKind kind() const override { return BackendKind::gl; }
    std::string description() const override { return reinterpret_cast<const char*>(gl_.GetString(GL_RENDERER)); }
    SDL_Window* window() const override { return window_.get(); }

    int max_texture_side() const override {
        GLint side = 0;
        gl_.GetIntegerv(GL_MAX_TEXTURE_SIZE, &side);
        return side;
    }

    IVec2 target_size() override {
        if (!headless_) SDL_GL_GetDrawableSize(window_.get(), &size_.x, &size_.y);
        return size_;
    }

    void set_options(const BackendOptions& options) override {
        make_current();
        SDL_GL_SetSwapInterval(options.vsync ? 1 : 0);
    }

    void upload(const Uploads& uploads) override {
        make_current();
        for (const Uploads::Texture& texture : uploads.textures) {
            if (texture.page >= textures_.size()) textures_.resize(texture.page + 1);
            gl_.DeleteTextures(1, &textures_[texture.page]);
            textures_[texture.page] = texture.size.x > 0 ? create_texture(texture.size, texture.filter) : 0;
            if (texture.target) attach_new(target_framebuffer_, textures_[texture.page], texture.size);
        }
        for (const auto& [page, at, image] : uploads.writes) {
            gl_.BindTexture(GL_TEXTURE_2D, textures_[page]);
            gl_.TexSubImage2D(GL_TEXTURE_2D, 0, at.x, at.y, image.size().x, image.size().y, GL_RGBA, GL_UNSIGNED_BYTE,
                              image.pixels().data());
        }
    }

    void draw(const DrawList& list) override {
        make_current();
        if (!list.records.empty()) {
            upload_sources(list.sources);
            gl_.BufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(list.records.size_bytes()), list.records.data(),
                           GL_STREAM_DRAW);
        }
        list.for_each_pass([this](const Pass& pass) { draw_pass(pass); });
    }

    void present() override {
        make_current();
        headless_ ? gl_.Finish() : SDL_GL_SwapWindow(window_.get());
    }

    Image read() override {
        make_current();
        Image image{size_};
        gl_.ReadPixels(0, 0, size_.x, size_.y, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels().data());
        return image.flipped(false, true);
    }

private:
    void make_current() const { SDL_GL_MakeCurrent(window_.get(), context_.get()); }

    void link_program() {
        const GLuint program = gl_.CreateProgram();
        for (const auto& [stage, text] :
             {std::pair{GL_VERTEX_SHADER, vertex_shader}, {GL_FRAGMENT_SHADER, fragment_shader}}) {
            const GLuint shader = gl_.CreateShader(stage);
            gl_.ShaderSource(shader, 1, &text, nullptr);
            gl_.CompileShader(shader);
            gl_.AttachShader(program, shader);
        }
        gl_.LinkProgram(program);
        GLint linked = 0;
        gl_.GetProgramiv(program, GL_LINK_STATUS, &linked);
        if (linked == 0) {
            std::array<char, 512> reason{};
            gl_.GetProgramInfoLog(program, reason.size(), nullptr, reason.data());
            throw Error{format("the driver refused the shaders: {}", reason.data())};
        }
        gl_.UseProgram(program);
        axis_signs_location_ = gl_.GetUniformLocation(program, "axis_signs");
        gl_.Uniform1i(gl_.GetUniformLocation(program, "sources"), 1);
        target_size_location_ = gl_.GetUniformLocation(program, "target_size");
    }

    GLuint create_texture(IVec2 size, Filter filter) const {
        GLuint texture = 0;
        gl_.GenTextures(1, &texture);
        gl_.BindTexture(GL_TEXTURE_2D, texture);
        for (const GLenum when : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER}) {
            gl_.TexParameteri(GL_TEXTURE_2D, when, filter == Filter::linear ? GL_LINEAR : GL_NEAREST);
        }
        for (const GLenum way : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
            gl_.TexParameteri(GL_TEXTURE_2D, way, GL_CLAMP_TO_EDGE);
        gl_.TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size.x, size.y, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
        return texture;
    }

    void attach(GLuint framebuffer, GLuint texture) const {
        gl_.BindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        gl_.FramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
    }

    // A texture that stayed attached would keep its memory after it was deleted.
    void return_to_window() const {
        attach(target_framebuffer_, 0);
        gl_.BindFramebuffer(GL_FRAMEBUFFER, window_framebuffer_);
    }

    void attach_new(GLuint framebuffer, GLuint texture, IVec2 size) const {
        attach(framebuffer, texture);
        const bool usable = gl_.CheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
        if (usable) clear({});
        return_to_window();
        if (!usable) throw Error{format("the driver cannot draw at {}x{}", size.x, size.y)};
    }

    void clear(Pixel color) const {
        const auto level = [](float channel) { return channel / 255; };
        gl_.Disable(GL_SCISSOR_TEST);
        gl_.ClearColor(level(color.r), level(color.g), level(color.b), level(color.a));
        gl_.Clear(GL_COLOR_BUFFER_BIT);
    }

    // GL counts a window's rows from the bottom. A target's go from the top, as those of every page do.
    void draw_pass(const Pass& pass) const {
        if (pass.target) attach(target_framebuffer_, textures_[*pass.target]);
        gl_.Viewport(0, 0, pass.size.x, pass.size.y);
        if (pass.clear) clear(*pass.clear);
        gl_.Enable(GL_SCISSOR_TEST);
        gl_.Uniform2f(target_size_location_, to_vec2(pass.size).x, to_vec2(pass.size).y);
        gl_.Uniform2f(axis_signs_location_, 1, pass.target ? 1 : -1);
        std::optional<bool> multiplying;
        for (const Batch& batch : pass.batches) {
            if (std::exchange(multiplying, batch.multiply) != batch.multiply)
                gl_.BlendFunc(batch.multiply ? GL_DST_COLOR : GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
            gl_.BindTexture(GL_TEXTURE_2D, textures_[batch.page]);
            const IRect& clip = batch.clip;
            gl_.Scissor(clip.x, pass.target ? clip.y : pass.size.y - clip.bottom(), clip.width, clip.height);
            point_attributes_at(batch.first);
            gl_.DrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(batch.count));
        }
        if (pass.target) return_to_window();
    }

    void upload_sources(std::span<const Source> sources) {
        const int rows = (static_cast<int>(sources.size()) + sources_per_row - 1) / sources_per_row;
        gl_.ActiveTexture(GL_TEXTURE1);
        if (std::ssize(source_texels_) < rows * sources_per_row) {
            source_texels_.resize(rows * sources_per_row);
            gl_.TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32F, 2 * sources_per_row, rows, 0, GL_RGBA, GL_FLOAT, nullptr);
        }
        std::ranges::transform(sources, source_texels_.begin(), [](const Source& source) {
            return std::array{source.origin, source.across, source.down, Vec2{source.triangle ? 1.0F : 0.0F, 0}};
        });
        gl_.TexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 2 * sources_per_row, rows, GL_RGBA, GL_FLOAT, source_texels_.data());
        gl_.ActiveTexture(GL_TEXTURE0);
    }

    // OpenGL 3.3 cannot start a draw at a later instance, so the attributes move instead.
    void point_attributes_at(std::size_t first) const {
        const auto at = [first](std::size_t member) {
            return reinterpret_cast<const void*>(first * sizeof(Record) + member);  // NOLINT(performance-no-int-to-ptr)
        };
        gl_.VertexAttribPointer(0, 4, GL_FLOAT, GL_FALSE, sizeof(Record), at(offsetof(Record, x)));
        gl_.VertexAttribPointer(1, 2, GL_FLOAT, GL_FALSE, sizeof(Record), at(offsetof(Record, down_x)));
        gl_.VertexAttribPointer(2, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(Record), at(offsetof(Record, tint)));
        gl_.VertexAttribIPointer(3, 1, GL_UNSIGNED_INT, sizeof(Record), at(offsetof(Record, source_and_flash)));
    }

    SdlVideo video_;
    WindowPointer window_;
    SdlPointer<void, SDL_GL_DeleteContext> context_;
    GlFunctions gl_;
    bool headless_;
    IVec2 size_;
    GLint target_size_location_{};
    GLint axis_signs_location_{};
    GLuint window_framebuffer_{};
    GLuint target_framebuffer_{};
    std::vector<GLuint> textures_;
    std::vector<std::array<Vec2, 4>> source_texels_;
};

}  // namespace

std::unique_ptr<Backend> open_gl_backend(const WindowOptions& options) { return std::make_unique<GlBackend>(options); }

}  // namespace dunlin
