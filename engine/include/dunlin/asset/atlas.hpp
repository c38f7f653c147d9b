#pragma once

#include <map>
#include <string>
#include <string_view>

#include "dunlin/asset/animation.hpp"

namespace dunlin {

struct ClipOptions {
    float frames_per_second{12};
    Playback playback{Playback::loop};
};

/// The named sprites of an atlas file.
class Atlas {
public:
    using Frames = std::map<std::string, Sprite, std::less<>>;

    Atlas(std::string path, Frames frames) : path_{std::move(path)}, frames_{std::move(frames)} {}

    /// An unknown name throws an Error that suggests the nearest one.
    Sprite operator[](std::string_view name) const;
    bool contains(std::string_view name) const { return frames_.contains(name); }
    const Frames& frames() const { return frames_; }

    /// The frames called `name` and a number, as in "run2", "run_10" or "run/0003.png", in the order of the numbers.
    Clip clip(std::string_view name, const ClipOptions& options = {}) const;

private:
    [[noreturn]] void fail(std::string_view missing, std::string_view name) const;

    std::string path_;
    Frames frames_;
};

}  // namespace dunlin
