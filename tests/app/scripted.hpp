#pragma once

#include <functional>

#include "dunlin/dunlin.hpp"

namespace dunlin::test {

struct Hooks {
    std::function<void(const Tick&)> tick{};
    std::function<void(Canvas&)> draw{};
    std::function<void(Hasher&)> hash{};
    std::function<void(App&)> made{};
    std::function<void()> loaded{};
    bool see_through{};
};

/// A scene that does what a test tells it.
class Scripted final : public Scene {
public:
    Scripted(App& app, Hooks hooks) : hooks_{std::move(hooks)} { call(hooks_.made, app); }

    void tick(const Tick& tick) override { call(hooks_.tick, tick); }
    void draw(Canvas& canvas) override { call(hooks_.draw, canvas); }
    void hash(Hasher& hasher) const override { call(hooks_.hash, hasher); }
    void loaded() override { call(hooks_.loaded); }
    bool see_through() const override { return hooks_.see_through; }

private:
    template <typename Hook, typename... Arguments>
    static void call(const Hook& hook, Arguments&... arguments) {
        if (hook) hook(arguments...);
    }

    Hooks hooks_;
};

inline constexpr IVec2 small_screen{160, 90};

inline void run_frames(App& app, int count) {
    for (int i = 0; i < count; ++i) {
        app.step();
        app.wait();
    }
}

}  // namespace dunlin::test
