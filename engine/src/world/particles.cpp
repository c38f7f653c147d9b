#include "dunlin/world/particles.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/numbers.hpp"
#include "dunlin/render/canvas.hpp"
#include "world/particle_kernel.hpp"

namespace dunlin {
namespace {

constexpr std::size_t max_capacity = std::size_t{1} << 22U;
constexpr float max_seconds = 1e6F;

// All that only drawing needs. It stays in its place while the columns close up.
struct Look {
    Sprite sprite{};
    const Clip* frames{};
    float size{};
    float end_size{};
    Color color{};
    Color end_color{};
    float alpha{};
    float in_rate{};
    float out_rate{};
    Angle rotation{};
    Angle spin{};
    bool face_motion{};
    Blend blend{};

    Sprite sprite_at(float progress) const {
        if (frames == nullptr || frames->frames.empty()) return sprite;
        const std::vector<Clip::Frame>& shown = frames->current().frames;
        return shown[std::min(static_cast<std::size_t>(progress * static_cast<float>(shown.size())), shown.size() - 1)]
            .sprite;
    }
    float alpha_at(float progress) const {
        const float in = in_rate > 0 ? progress * in_rate : 1;
        const float out = out_rate > 0 ? (1 - progress) * out_rate : 1;
        return alpha * std::min({in, out, 1.0F});
    }
};

float rate_of_fade(float part_of_life) { return part_of_life > 1e-6F ? 1 / part_of_life : 0; }

}  // namespace

struct Particles::State {
    std::size_t capacity;
    Random random;
    std::vector<float> floats = std::vector<float>(ParticleColumns::floats * stride());
    std::vector<std::uint32_t> look_numbers = std::vector<std::uint32_t>(stride());
    std::vector<Look> looks = std::vector<Look>(capacity);
    /// A stack, as high as there is room in the pool.
    std::vector<std::uint32_t> free_looks = std::vector<std::uint32_t>(stride());
    ParticleColumns all{0,         column(0), column(1), column(2), column(3),          column(4),
                        column(5), column(6), column(7), column(8), look_numbers.data()};
    float last_seconds{};
    std::uint64_t steps{};

    std::size_t stride() const { return (capacity / particle_slack + 2) * particle_slack; }
    float* column(std::size_t number) { return floats.data() + number * stride(); }
    std::size_t room() const { return capacity - all.size; }

    template <typename T>
    T draw_from(const Between<T>& range) {
        return mix(range.low, range.high, random.fraction());
    }

    void add(const ParticleStyle& style, Vec2 origin) {
        const float life =
            up_to(draw_from(Between{to_float_seconds(style.life.low), to_float_seconds(style.life.high)}), max_seconds);
        const Vec2 position = origin + style.area * Vec2{random.uniform(-0.5F, 0.5F), random.uniform(-0.5F, 0.5F)};
        const Angle heading = style.direction + style.spread * random.uniform(-0.5F, 0.5F);
        const Vec2 velocity = style.velocity + heading.direction() * draw_from(style.speed);
        const float extent = std::abs(position.x) + std::abs(position.y) + std::abs(velocity.x) + std::abs(velocity.y);
        if (life == 0 || std::isnan(extent) || extent >= particle_reach) return;

        const float size = draw_from(style.size);
        const Color color = draw_from(style.color);
        const std::uint32_t look = free_looks[room() - 1];
        looks[look] = {.sprite = style.sprite,
                       .frames = style.frames,
                       .size = size,
                       .end_size = size * style.end_size,
                       .color = color,
                       .end_color = style.end_color.value_or(color),
                       .alpha = up_to(style.alpha, 1),
                       .in_rate = rate_of_fade(style.fade_in),
                       .out_rate = rate_of_fade(style.fade_out),
                       .rotation = draw_from(style.rotation),
                       .spin = draw_from(style.spin),
                       .face_motion = style.face_motion,
                       .blend = style.blend};
        const std::size_t i = all.size++;
        all.x[i] = position.x;
        all.y[i] = position.y;
        all.velocity_x[i] = velocity.x;
        all.velocity_y[i] = velocity.y;
        all.gravity_x[i] = style.gravity.x;
        all.gravity_y[i] = style.gravity.y;
        all.drag[i] = up_to(style.drag, 1e6F);
        all.age[i] = 0;
        all.life[i] = life;
        all.look[i] = look;
    }
};

Particles::Particles(const ParticlesOptions& options)
    : state_{new State{std::min(options.capacity, max_capacity), options.random}} {
    clear();
}

Particles::Particles(Particles&&) noexcept = default;
Particles& Particles::operator=(Particles&&) noexcept = default;
Particles::~Particles() = default;

void Particles::burst(const ParticleStyle& style, Vec2 position, int count) {
    for (int left = std::min(count, static_cast<int>(state_->room())); left > 0; --left) state_->add(style, position);
}

void Particles::emit(ParticleEmitter& emitter, Vec2 position, Duration period) {
    const bool continues = emitter.last_step_ && state_->steps - *emitter.last_step_ <= 1;
    const Vec2 from = continues ? emitter.last_position_ : position;
    const float gained = up_to(up_to(emitter.rate, 1e9F) * to_float_seconds(period), max_capacity);
    const float owed = emitter.owed_ + gained;
    const std::size_t count = std::min(static_cast<std::size_t>(owed), state_->room());
    for (std::size_t born = 1; born <= count; ++born) {
        state_->add(emitter.style, mix(from, position, up_to((static_cast<float>(born) - emitter.owed_) / gained, 1)));
    }
    emitter.owed_ = owed - std::floor(owed);
    emitter.last_position_ = position;
    emitter.last_step_ = state_->steps;
}

void Particles::advance(Duration period) {
    State& state = *state_;
    state.last_seconds = up_to(to_float_seconds(period), max_seconds);
    ++state.steps;
    state.all.size = step_particles(state.all, state.last_seconds, state.free_looks.data() + state.room());
}

void Particles::draw(Canvas& canvas) const {
    const ParticleColumns all = state_->all;
    const float behind = state_->last_seconds * (1 - up_to(canvas.time().fraction, 1));
    for (std::size_t i = 0; i < all.size; ++i) {
        const Look& look = state_->looks[all.look[i]];
        const float back = std::min(behind, all.age[i]);
        const float age = all.age[i] - back;
        const float progress = age / all.life[i];
        const Vec2 velocity{all.velocity_x[i], all.velocity_y[i]};
        canvas.draw(look.sprite_at(progress),
                    {.position = Vec2{all.x[i], all.y[i]} - velocity * back,
                     .rotation = look.rotation + look.spin * age + (look.face_motion ? angle_of(velocity) : Angle{}),
                     .scale = mix(look.size, look.end_size, progress),
                     .tint = look.color == look.end_color ? look.color : mix(look.color, look.end_color, progress),
                     .alpha = look.alpha_at(progress),
                     .blend = look.blend});
    }
}

void Particles::clear() {
    state_->all.size = 0;
    std::iota(state_->free_looks.begin(), state_->free_looks.end(), 0U);
}

std::size_t Particles::size() const { return state_->all.size; }
std::size_t Particles::capacity() const { return state_->capacity; }

Vec2 Particles::position(std::size_t index) const {
    return index < size() ? Vec2{state_->all.x[index], state_->all.y[index]} : Vec2{};
}

}  // namespace dunlin
