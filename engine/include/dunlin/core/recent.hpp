#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

namespace dunlin {

/// The latest values pushed, oldest first. It allocates only when made, and touches memory only as it fills.
template <typename T>
class Recent {
public:
    /// The capacity is kept from 1 to 2^22.
    explicit Recent(std::size_t capacity) : capacity_{std::clamp<std::size_t>(capacity, 1, 1U << 22U)} {
        values_.reserve(capacity_);
    }

    void push(const T& value) {
        if (values_.size() < capacity_) {
            values_.push_back(value);
        } else {
            values_[oldest_] = value;
            oldest_ = (oldest_ + 1) % capacity_;
        }
    }

    std::size_t size() const { return values_.size(); }
    bool empty() const { return values_.empty(); }
    const T& operator[](std::size_t index) const { return values_[(oldest_ + index) % capacity_]; }
    T& back() { return values_[(oldest_ + size() - 1) % capacity_]; }
    const T& back() const { return (*this)[size() - 1]; }
    /// In no particular order.
    const std::vector<T>& values() const { return values_; }

private:
    std::size_t capacity_;
    std::size_t oldest_{};
    std::vector<T> values_;
};

}  // namespace dunlin
