#pragma once

#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "dunlin/core/format.hpp"
#include "dunlin/world/bullets.hpp"
#include "dunlin/world/pattern_runner.hpp"

namespace dunlin::test {

inline constexpr Rect everywhere = Rect::around({}, {1e30F, 1e30F});

inline std::string element(std::string_view name, std::string_view contents, std::string_view type = {}) {
    return format("<{0}{2}>{1}</{0}>", name, contents, type.empty() ? "" : format(" type='{}'", type));
}
inline std::string direction(std::string_view value, std::string_view type = "absolute") {
    return element("direction", value, type);
}
inline std::string speed(std::string_view value, std::string_view type = {}) { return element("speed", value, type); }
inline std::string wait(std::string_view ticks) { return element("wait", ticks); }
inline std::string action(std::string_view commands, std::string_view label = {}) {
    return format("<action label='{}'>{}</action>", label, commands);
}
inline std::string fire(const std::string& aim = {}, std::string_view bullet = {}) {
    return element("fire", aim + element("bullet", bullet));
}
inline std::string repeat(std::string_view times, std::string_view commands) {
    return element("repeat", element("times", times) + action(commands));
}
inline std::string change(std::string_view name, const std::string& goal, std::string_view term) {
    return element(name, goal + element("term", term));
}
inline std::string call(std::string_view label, std::string_view parameters = {}) {
    return format("<actionRef label='{}'>{}</actionRef>", label, parameters);
}
inline Pattern top(std::string_view commands, const std::string& others = {}, std::string_view type = {}) {
    return Pattern::from_bytes(element("bulletml", action(commands, "top") + others, type), "p.xml");
}

/// A firing range: one emitter at the origin, and a target straight below it.
struct Range {
    BulletPool pool;
    PatternRunner runner;
    PatternEmitter emitter;
    Vec2 target{0, 200};
    Rect bounds{everywhere};

    explicit Range(const Pattern& pattern, const PatternRunnerOptions& options = {},
                   const PatternEmitterOptions& from = {})
        : runner{pool, options}, emitter{runner.start(pattern, from)} {}

    Range& run(int ticks = 1) {
        for (int tick = 0; tick < ticks; ++tick) runner.advance(target, bounds);
        return *this;
    }

    /// In BulletML's degrees.
    float direction(std::size_t index) const {
        return std::fmod(angle_of(pool[index].velocity).degrees() + 450, 360.0F);
    }
    float speed(std::size_t index) const { return length(pool[index].velocity); }

    std::vector<float> of_all(float (Range::*measure)(std::size_t) const) const {
        std::vector<float> values(pool.size());
        for (std::size_t index = 0; index < values.size(); ++index) values[index] = (this->*measure)(index);
        return values;
    }
    std::vector<float> directions() const { return of_all(&Range::direction); }
    std::vector<float> speeds() const { return of_all(&Range::speed); }

    /// The tick of each bullet that is fired in the next `ticks`.
    std::vector<int> firing_ticks(int ticks) {
        std::vector<int> found;
        const std::uint64_t before = runner.fired();
        for (int tick = 0; tick < ticks; ++tick) found.resize(run().runner.fired() - before, tick);
        return found;
    }

    std::uint64_t hash() const { return Hasher{}.add(pool, runner).value(); }
};

inline auto near(const std::vector<float>& values) { return testing::Pointwise(testing::FloatNear(1e-3F), values); }

}  // namespace dunlin::test
