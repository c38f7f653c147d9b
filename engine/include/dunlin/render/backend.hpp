#pragma once

#include <array>
#include <memory>
#include <string>
#include <string_view>

#include "dunlin/render/draw_list.hpp"

struct SDL_Window;

namespace dunlin {

enum class BackendKind : std::uint8_t { automatic, gl, sdl, cpu };

/// In the order of the enum.
inline constexpr std::array<std::string_view, 4> backend_names{"auto", "gl", "sdl", "cpu"};
constexpr std::string_view name_of(BackendKind kind) { return backend_names[static_cast<std::size_t>(kind)]; }

struct WindowOptions {
    std::string title{"Dunlin"};
    IVec2 size{1280, 720};
    bool fullscreen{};
    bool headless{};                  ///< Frames are really drawn, at exactly `size`, but never shown.
    std::optional<IVec2> position{};  ///< Of the top left on the desktop. By default the window is centred.
};

/// What may change between frames. All but `vsync` are the cpu backend's, and none changes the picture.
struct BackendOptions {
    bool vsync{true};
    bool simd{true};
    bool threads{true};
    bool occlusion{true};
};

/// Turns draw lists into pixels, in a window that it owns.
class Backend {
public:
    Backend() = default;
    Backend(const Backend&) = delete;
    Backend& operator=(const Backend&) = delete;
    virtual ~Backend() = default;

    virtual BackendKind kind() const = 0;
    /// The device or instruction set, for the log.
    virtual std::string description() const = 0;
    virtual int max_texture_side() const = 0;
    /// Null for the cpu backend when headless.
    virtual SDL_Window* window() const = 0;
    /// In pixels. Ask before each frame, and draw a list of this size.
    virtual IVec2 target_size() = 0;
    virtual void set_options(const BackendOptions& options) = 0;

    virtual void upload(const Uploads& uploads) = 0;
    /// A list with no clear colour goes over the one before it, which must be of the same size and not yet presented.
    virtual void draw(const DrawList& list) = 0;
    /// Shows the frame. Headless, it waits until the frame is finished.
    virtual void present() = 0;
    /// The frame just drawn. Call it before present().
    virtual Image read() = 0;
};

/// A named backend that cannot start throws Error. `automatic` takes gl, then sdl, if there is a GPU, and else cpu.
std::unique_ptr<Backend> open_backend(BackendKind kind, const WindowOptions& options = {});

}  // namespace dunlin
