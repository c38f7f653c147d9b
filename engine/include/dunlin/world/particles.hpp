#pragma once

#include <memory>
#include <optional>

#include "dunlin/asset/animation.hpp"
#include "dunlin/core/random.hpp"
#include "dunlin/render/styles.hpp"

namespace dunlin {

class Canvas;

/// One value, or two between which each particle draws its own: `.speed = 50` or `.life = {500ms, 1s}`.
template <typename T>
struct Between {
    T low{};
    T high{};

    constexpr Between() = default;
    constexpr Between(T both) : low{both}, high{both} {}
    template <typename Count, typename Unit>
    constexpr Between(std::chrono::duration<Count, Unit> both) : low{both}, high{both} {}
    constexpr Between(T from, T to) : low{from}, high{to} {}
};

/// How particles start, move and look. It is copied, so it may be changed for each burst. Speeds are per second.
struct ParticleStyle {
    Sprite sprite{};
    const Clip* frames{};  ///< Shown instead of the sprite, spread evenly over the life. It must outlive the particles.
    Between<Duration> life{std::chrono::seconds{1}};
    Between<float> speed{100};
    Angle direction{};
    Angle spread{turns(1)};  ///< The whole width of the fan around `direction`.
    Vec2 area{};             ///< They start anywhere in a box of this size around the position.
    Vec2 velocity{};         ///< Added to each, such as that of the thing they come from.
    Vec2 gravity{};
    float drag{};            ///< At 1 the speed falls to about a third in a second.
    Between<float> size{1};  ///< As a multiple of the sprite's.
    float end_size{1};       ///< As a multiple of the size at birth.
    Between<Color> color{colors::white};
    std::optional<Color> end_color{};
    float alpha{1};
    float fade_in{};    ///< The part of the life, from its start, over which it appears.
    float fade_out{1};  ///< The part of the life, up to its end, over which it vanishes.
    Between<Angle> rotation{};
    Between<Angle> spin{};  ///< In a second.
    bool face_motion{};     ///< Turns a sprite that points right to where it is going.
    Blend blend{};
};

/// A steady source, which the game keeps and passes to Particles::emit() in each tick that it is on.
class ParticleEmitter {
public:
    ParticleStyle style{};
    float rate{};  ///< Particles in a second.

    ParticleEmitter() = default;
    ParticleEmitter(const ParticleStyle& look, float per_second) : style{look}, rate{per_second} {}
    /// Call it after a jump, so that no trail is laid along the way.
    void restart() { last_step_.reset(); }

private:
    friend class Particles;
    float owed_{};
    Vec2 last_position_{};
    std::optional<std::uint64_t> last_step_{};
};

struct ParticlesOptions {
    std::size_t capacity{4096};  ///< At most 2^22. While it is full, new particles are dropped.
    Random random{};             ///< Its own stream, such as `app.effects_random().fork()`.
};

/// Effects that the rules never see. All memory is taken at the start.
class Particles {
public:
    explicit Particles(const ParticlesOptions& options = {});
    Particles(Particles&&) noexcept;
    Particles& operator=(Particles&&) noexcept;
    ~Particles();

    void burst(const ParticleStyle& style, Vec2 position, int count);
    /// Adds what is due in `period`, along the way that the emitter has come since the step before.
    void emit(ParticleEmitter& emitter, Vec2 position, Duration period);
    /// Call it once in each tick, with zero to hold them still.
    void advance(Duration period);
    /// Oldest first, between the last two steps. Sprites of one page make one batch, whatever their blend.
    void draw(Canvas& canvas) const;
    void clear();

    std::size_t size() const;
    std::size_t capacity() const;
    /// Of the live particles, counted from the oldest. Zero past the last.
    Vec2 position(std::size_t index) const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace dunlin
