#pragma once

#include <array>
#include <cstddef>
#include <new>
#include <type_traits>
#include <utility>

#include "dunlin/core/check.hpp"

namespace dunlin {

template <typename Signature, std::size_t Capacity = 56>
class Callback;

/// A move-only std::function that never allocates. Captures must fit in `Capacity` bytes.
template <typename Result, typename... Arguments, std::size_t Capacity>
class Callback<Result(Arguments...), Capacity> {
public:
    Callback() = default;

    template <typename F>
        requires(!std::is_same_v<F, Callback> && std::is_invocable_r_v<Result, F&, Arguments...>)
    Callback(F function) : operations_{&operations_for<F>} {
        static_assert(sizeof(F) <= Capacity && alignof(F) <= alignof(double),
                      "this lambda captures too much: capture a pointer or a std::unique_ptr instead");
        new (storage_.data()) F(std::move(function));
    }

    Callback(Callback&& other) noexcept { take(other); }
    Callback& operator=(Callback&& other) noexcept {
        if (this != &other) {
            reset();
            take(other);
        }
        return *this;
    }
    Callback(const Callback&) = delete;
    Callback& operator=(const Callback&) = delete;
    ~Callback() { reset(); }

    explicit operator bool() const { return operations_ != nullptr; }

    Result operator()(Arguments... arguments) const {
        DUNLIN_CHECK(operations_ != nullptr, "an empty Callback cannot be called");
        return operations_->call(storage_.data(), std::forward<Arguments>(arguments)...);
    }

private:
    struct Operations {
        Result (*call)(void* function, Arguments&&... arguments);
        void (*destroy)(void* function, void* move_first_to);
    };

    template <typename F>
    static constexpr Operations operations_for{
        [](void* function, Arguments&&... arguments) -> Result {
            return static_cast<Result>((*static_cast<F*>(function))(std::forward<Arguments>(arguments)...));
        },
        [](void* function, void* move_first_to) {
            if (move_first_to != nullptr) new (move_first_to) F(std::move(*static_cast<F*>(function)));
            static_cast<F*>(function)->~F();
        }};

    void reset() {
        if (operations_ != nullptr) std::exchange(operations_, nullptr)->destroy(storage_.data(), nullptr);
    }
    void take(Callback& other) {
        operations_ = std::exchange(other.operations_, nullptr);
        if (operations_ != nullptr) operations_->destroy(other.storage_.data(), storage_.data());
    }

    const Operations* operations_{};
    alignas(double) mutable std::array<std::byte, Capacity> storage_{};
};

}  // namespace dunlin
