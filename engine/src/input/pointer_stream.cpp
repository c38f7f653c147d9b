#include "input/pointer_stream.hpp"

#include <algorithm>

#include "dunlin/input/queue.hpp"

namespace dunlin {
namespace {

using Kind = InputEvent::Kind;
using Step = PointerData::Kind;

constexpr std::size_t reserved_pointer_events = 2 * InputQueue::max_moves_per_tick;

std::unique_ptr<PointerData> make_pooled_data() {
    auto data = std::make_unique<PointerData>();
    data->changed.reserve(max_touches);
    data->touches.reserve(max_touches);
    return data;
}

auto find_touch(std::vector<Touch>& touches, const InputEvent& event) {
    return std::ranges::find(touches, static_cast<int>(event.code), &Touch::id);
}

}  // namespace

PointerStream::PointerStream() {
    touches_.reserve(max_touches);
    events_.reserve(reserved_pointer_events);
    while (pool_.size() < reserved_pointer_events) pool_.push_back(make_pooled_data());
}

void PointerStream::begin_tick() {
    ++loan_;
    events_.clear();
    unpooled_.clear();
    wheel_ = {};
    moved_ = false;
}

void PointerStream::reset() {
    begin_tick();
    touches_.clear();
    mouse_ = {};
    mouse_down_ = {};
    window_ = 0;
    position_ = {};
}

bool PointerStream::any_down() const { return !touches_.empty() || mouse_down_ != decltype(mouse_down_){}; }

void PointerStream::apply(const InputEvent& event) {
    if (event.window != 0) window_ = event.window;
    switch (event.kind) {
        case Kind::mouse_move:
        case Kind::mouse_button:
        case Kind::wheel: move_mouse(event); break;
        case Kind::touch_down: add_touch(event); break;
        case Kind::touch_move: change_touch(event, Step::move); break;
        case Kind::touch_up: change_touch(event, Step::up); break;
        case Kind::touch_cancel: change_touch(event, Step::cancel); break;
        case Kind::focus_lost: cancel_all(); break;
        default: break;
    }
}

void PointerStream::move_mouse(const InputEvent& event) {
    const Vec2 delta = event.position - mouse_.position;
    mouse_.position = event.position;
    if (event.kind == Kind::wheel) {
        emit(Step::wheel, mouse_, delta).wheel = event.amount;
        wheel_ += event.amount;
    } else if (event.kind == Kind::mouse_button && mouse_down_[event.code] != event.down) {
        mouse_down_[event.code] = event.down;
        if (event.down) mouse_.start = event.position;
        emit(event.down ? Step::down : Step::up, mouse_, delta).button = static_cast<MouseButton>(event.code);
    } else if (event.kind == Kind::mouse_move || delta != Vec2{}) {
        emit(Step::move, mouse_, delta);
    }
}

void PointerStream::add_touch(const InputEvent& event) {
    // If this finger is down already, its release was lost.
    change_touch(event, Step::cancel);
    if (std::ssize(touches_) >= (multi_touch_ ? max_touches : 1)) return;
    touches_.push_back({.id = static_cast<int>(event.code), .position = event.position, .start = event.position});
    emit(Step::down, touches_.back(), {});
}

void PointerStream::change_touch(const InputEvent& event, Step kind) {
    const auto found = find_touch(touches_, event);
    if (found == touches_.end()) return;
    const Vec2 before = found->position;
    if (kind != Step::cancel) found->position = event.position;
    const Touch touch = *found;
    if (kind != Step::move) touches_.erase(found);
    emit(kind, touch, touch.position - before);
}

void PointerStream::cancel_all() {
    for (int button = 0; button < mouse_button_count; ++button) {
        if (!mouse_down_[button]) continue;
        emit(Step::cancel, mouse_, {}).button = static_cast<MouseButton>(button);
    }
    mouse_down_ = {};
    if (touches_.empty()) return;
    PointerData& data = emit(Step::cancel, touches_.front(), {});
    data.changed = touches_;
    data.touches.clear();
    touches_.clear();
}

PointerData& PointerStream::emit(Step kind, const Touch& pointer, Vec2 delta) {
    if (kind != Step::cancel && pointer.position != position_) {
        position_ = pointer.position;
        moved_ = true;
    }
    PointerData& data = next_data();
    data.kind = kind;
    data.is_touch = pointer.id != Touch::mouse;
    data.button = MouseButton::left;
    data.window = window_;
    data.position = pointer.position;
    data.delta = delta;
    data.wheel = {};
    data.changed.assign(1, pointer);
    data.touches = touches_;
    events_.push_back({data, loan_});
    return data;
}

PointerData& PointerStream::next_data() {
    if (!pooled_) return *unpooled_.emplace_back(std::make_unique<PointerData>());
    if (events_.size() == pool_.size()) pool_.push_back(make_pooled_data());
    return *pool_[events_.size()];
}

void PointerStream::describe_held(std::vector<InputEvent>& events) const {
    const auto add = [&](InputEvent event) {
        event.window = window_;
        events.push_back(event);
    };
    if (mouse_.position != Vec2{}) add(InputEvent::mouse_move(mouse_.position));
    for (int button = 0; button < mouse_button_count; ++button) {
        if (mouse_down_[button]) add(InputEvent::mouse_button(static_cast<MouseButton>(button), true, mouse_.position));
    }
    for (const Touch& touch : touches_) add(InputEvent::touch_down(touch.id, touch.position));
}

}  // namespace dunlin
