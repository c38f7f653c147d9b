#include "input/gestures.hpp"

namespace dunlin {
namespace {

using Step = PointerData::Kind;

// Long enough to smooth uneven reports, and short enough that stopping before letting go does not fling.
constexpr std::chrono::milliseconds velocity_window{80};

Vec2 center_of(std::span<const Touch> touches) { return mix(touches[0].position, touches[1].position, 0.5F); }

// Never zero, since scales divide by it.
float spread_of(std::span<const Touch> touches) {
    return std::max(1.0F, distance(touches[0].position, touches[1].position));
}

}  // namespace

GestureRecognizer::GestureRecognizer(const TickTime& time, const InputOptions& options)
    : time_{&time}, options_{&options} {
    gestures_.reserve(128);
}

void GestureRecognizer::begin_tick() {
    gestures_.clear();
    trail_[time_->now % std::ssize(trail_)] = press_.position;
}

void GestureRecognizer::end_tick() {
    if (press_.phase != Phase::pressed || !press_.may_tap) return;
    if (time_->now - press_.began_at < time_->ticks_in(options_->long_press_time)) return;
    press_.may_tap = false;
    emit(Gesture::Kind::long_press, press_.start);
}

void GestureRecognizer::cancel() {
    gestures_.clear();
    press_ = {};
    last_tap_ = {};
}

void GestureRecognizer::apply(const PointerData& event, bool carried) {
    if (press_.phase == Phase::idle ? event.kind != Step::down : event.is_touch != press_.is_touch) return;
    if (event.is_touch) {
        apply_touch(event, carried);
    } else {
        apply_mouse(event, carried);
    }
}

void GestureRecognizer::apply_mouse(const PointerData& event, bool carried) {
    if (press_.phase == Phase::idle) {
        begin_press(event, event.position, !carried);
    } else if (event.kind == Step::up && event.button == press_.button) {
        lift(event.position);
    } else if (event.kind == Step::cancel) {
        abandon();
    } else {
        move_to(event.position);
    }
}

void GestureRecognizer::apply_touch(const PointerData& event, bool carried) {
    if (event.kind == Step::move) {
        if (press_.phase == Phase::pinching) {
            move_pinch(event.touches);
        } else {
            move_to(event.position);
        }
    } else if (event.kind == Step::up && press_.phase != Phase::pinching) {
        lift(event.position);
    } else {
        // The set of fingers changed, so measuring starts afresh from those that are down, and nothing jumps.
        abandon();
        if (event.touches.empty()) return;
        begin_press(event, event.touches[0].position, event.kind == Step::down && !carried);
        if (event.touches.size() > 1) begin_pinch(event.touches);
    }
}

void GestureRecognizer::begin_press(const PointerData& event, Vec2 position, bool may_tap) {
    press_ = {.phase = Phase::pressed,
              .is_touch = event.is_touch,
              .button = event.button,
              .may_tap = may_tap,
              .began_at = time_->now,
              .start = position,
              .position = position};
    trail_[time_->now % std::ssize(trail_)] = position;
}

void GestureRecognizer::move_to(Vec2 position) {
    Vec2 from = press_.position;
    press_.position = position;
    if (press_.phase == Phase::pressed) {
        if (distance(press_.start, position) <= (press_.is_touch ? options_->touch_slop : options_->mouse_slop)) return;
        press_.phase = Phase::dragging;
        last_tap_ = {};
        from = press_.start;
        emit(Gesture::Kind::drag_begin, from);
    }
    if (position == from) return;
    Gesture& drag = extend(Gesture::Kind::drag, position);
    drag.delta += position - from;
    drag.velocity = velocity();
}

void GestureRecognizer::lift(Vec2 position) {
    move_to(position);
    if (press_.phase == Phase::dragging) {
        const Vec2 speed = velocity();
        emit(Gesture::Kind::drag_end, position).velocity = speed;
        if (length(speed) >= options_->fling_speed) emit(Gesture::Kind::fling, position).velocity = speed;
    } else if (press_.may_tap) {
        tap();
    }
    press_ = {};
}

void GestureRecognizer::abandon() {
    if (press_.phase == Phase::dragging) emit(Gesture::Kind::drag_end, press_.position);
    press_ = {};
}

void GestureRecognizer::tap() {
    emit(Gesture::Kind::tap, press_.start);
    const Press& first = last_tap_.press;
    const bool is_second = press_.began_at - last_tap_.ended_at <= time_->ticks_in(options_->double_tap_time) &&
                           first.button == press_.button && first.is_touch == press_.is_touch &&
                           distance(first.start, press_.start) <= options_->double_tap_distance;
    if (is_second) emit(Gesture::Kind::double_tap, press_.start);
    last_tap_ = is_second ? Tap{} : Tap{press_, time_->now};
}

void GestureRecognizer::begin_pinch(std::span<const Touch> touches) {
    press_.phase = Phase::pinching;
    press_.position = center_of(touches);
    press_.spread = spread_of(touches);
    last_tap_ = {};
}

void GestureRecognizer::move_pinch(std::span<const Touch> touches) {
    const Vec2 center = center_of(touches);
    const float spread = spread_of(touches);
    if (center == press_.position && spread == press_.spread) return;
    // Fingers report one at a time, so only the sum over a tick is free of wobble. It can be summed only while the
    // same fingers are measured.
    const bool continues = !gestures_.empty() && gestures_.back().position == press_.position;
    Gesture& pinch = continues ? extend(Gesture::Kind::pinch, center) : emit(Gesture::Kind::pinch, center);
    pinch.delta += center - press_.position;
    pinch.scale = std::clamp(pinch.scale * (spread / press_.spread), 1e-6F, 1e6F);
    press_.position = center;
    press_.spread = spread;
}

Vec2 GestureRecognizer::velocity() const {
    const std::int64_t trail_size = std::ssize(trail_);
    const std::int64_t ticks =
        std::min({time_->ticks_in(velocity_window), time_->now - press_.began_at + 1, trail_size});
    const Vec2 from = trail_[(time_->now - ticks + 1) % trail_size];
    return (press_.position - from) / static_cast<float>(to_seconds(time_->period * ticks));
}

Gesture& GestureRecognizer::emit(Gesture::Kind kind, Vec2 position) {
    gestures_.push_back({.kind = kind, .position = position, .button = press_.button, .is_touch = press_.is_touch});
    return gestures_.back();
}

Gesture& GestureRecognizer::extend(Gesture::Kind kind, Vec2 position) {
    if (gestures_.empty() || gestures_.back().kind != kind) return emit(kind, position);
    gestures_.back().position = position;
    return gestures_.back();
}

}  // namespace dunlin
