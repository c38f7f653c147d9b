#pragma once

#include "game/session.hpp"

namespace demo {

/// The demo, headless and large enough to compare its pictures.
struct Rig : Session {
    static Launch small() { return {.window_size = {320, 180}, .headless = true}; }

    explicit Rig(const std::vector<std::string>& flags, const Launch& launch = small(), Clock* other_clock = nullptr)
        : Session{flags, launch, other_clock} {}

    bool on(std::string_view name) { return app.switches()[name].on(); }
    std::vector<std::string> toggles() {
        std::vector<std::string> names;
        for (const Switch& each : app.switches().all()) {
            if (each.kind == Switch::Kind::toggle) names.push_back(each.name);
        }
        return names;
    }
};

}  // namespace demo
