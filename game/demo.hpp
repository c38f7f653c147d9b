#pragma once

#include "blocks/blocks_scene.hpp"
#include "bullets/bullets_scene.hpp"

namespace demo {

/// The demo's App, with its flags, its switches, its art and its first scene.
class Demo {
public:
    explicit Demo(Clock* clock = nullptr);

    /// The whole program: a game, or a comparison. Returns the exit status.
    static int run(int argc, const char* const* argv);

    /// Call it once the App is open.
    void start();
    App& app() { return app_; }
    /// Once it has started.
    Shell& shell() { return *shell_; }

private:
    enum class FirstScene : std::uint8_t { menu, blocks, bullets, field, lab };

    FirstScene implied_scene();

    FirstScene first_scene_{};
    BlocksSetup blocks_;
    BulletsSetup bullets_;
    int creatures_{};
    std::string experiment_;
    bool autoplay_{};
    // Before the App, whose scenes use it to the last.
    std::optional<Shell> shell_;
    App app_;
};

}  // namespace demo
