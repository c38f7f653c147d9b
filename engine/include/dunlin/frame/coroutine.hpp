#pragma once

#include <coroutine>
#include <exception>
#include <utility>

namespace dunlin {

/// The return type behind Task and Script: it owns a coroutine that does nothing until it is first resumed.
template <typename Pauses>
class [[nodiscard]] Coroutine {
public:
    /// For the compiler. `Pauses` says what the coroutine may yield or await, and remembers the latest.
    struct promise_type : Pauses {
        std::exception_ptr error{};

        Coroutine get_return_object() { return Coroutine{Frame::from_promise(*this)}; }
        std::suspend_always initial_suspend() noexcept { return {}; }
        std::suspend_always final_suspend() noexcept { return {}; }
        void return_void() {}
        void unhandled_exception() { error = std::current_exception(); }
    };

    Coroutine() = default;
    Coroutine(Coroutine&& other) noexcept : frame_{std::exchange(other.frame_, {})} {}
    Coroutine& operator=(Coroutine other) noexcept {
        std::swap(frame_, other.frame_);
        return *this;
    }
    ~Coroutine() {
        if (frame_) frame_.destroy();
    }

    /// Runs to the next pause and returns true, or to the end and returns false. Throws what the coroutine throws.
    bool resume() {
        if (!frame_ || frame_.done()) return false;
        frame_.resume();
        if (frame_.promise().error) std::rethrow_exception(frame_.promise().error);
        return !frame_.done();
    }

    /// Why it last paused. Valid once resume() has returned true.
    const Pauses& pause() const { return frame_.promise(); }

private:
    using Frame = std::coroutine_handle<promise_type>;

    explicit Coroutine(Frame frame) : frame_{frame} {}

    Frame frame_{};
};

}  // namespace dunlin
