#pragma once

#include <array>
#include <memory>
#include <optional>
#include <type_traits>
#include <utility>
#include <vector>

#include "dunlin/core/handle.hpp"

namespace dunlin {

/// Items reached by handle. They never move, and their slots are reused, so it allocates only at a new peak.
template <typename T, typename Id = Handle<T>>
class Pool {
public:
    template <typename... Arguments>
    Id add(Arguments&&... arguments) {
        if (first_free_ == capacity()) grow();
        const std::uint32_t index = first_free_;
        Slot& slot = slot_at(index);
        slot.item.emplace(std::forward<Arguments>(arguments)...);
        first_free_ = slot.next_free;
        ++size_;
        return {index, slot.generation};
    }

    /// Null for a stale handle.
    T* find(Id id) { return find_in(*this, id); }
    const T* find(Id id) const { return find_in(*this, id); }

    /// Does nothing for a stale handle.
    void remove(Id id) {
        if (find(id) == nullptr) return;
        Slot& slot = slot_at(id.index);
        if (++slot.generation == 0) slot.generation = 1;
        slot.item.reset();
        slot.next_free = std::exchange(first_free_, id.index);
        --size_;
    }

    /// Makes room ahead for up to 2^22 items.
    void reserve(std::size_t count) {
        while (capacity() < count && capacity() < 1U << 22U) grow();
    }
    std::size_t size() const { return size_; }

    /// Calls visit(item) or visit(id, item) in slot order. The visitor may remove items.
    template <typename Visitor>
    void for_each(Visitor visit) {
        visit_as<T>(visit);
    }
    template <typename Visitor>
    void for_each(Visitor visit) const {
        visit_as<const T>(visit);
    }

private:
    static constexpr std::uint32_t block_size = 128;

    struct Slot {
        std::uint32_t generation{1};
        std::uint32_t next_free{};
        std::optional<T> item{};
    };

    std::uint32_t capacity() const { return static_cast<std::uint32_t>(blocks_.size()) * block_size; }
    Slot& slot_at(std::uint32_t index) const { return (*blocks_[index / block_size])[index % block_size]; }

    template <typename Item, typename Visitor>
    void visit_as(Visitor& visit) const {
        for (std::uint32_t index = 0; index < capacity(); ++index) {
            Slot& slot = slot_at(index);
            if (!slot.item) continue;
            Item& item = *slot.item;
            if constexpr (std::is_invocable_v<Visitor&, Item&>) {
                visit(item);
            } else {
                visit(Id{index, slot.generation}, item);
            }
        }
    }

    static T* find_in(const Pool& pool, Id id) {
        if (id.index >= pool.capacity()) return nullptr;
        Slot& slot = pool.slot_at(id.index);
        return slot.generation == id.generation && slot.item ? &*slot.item : nullptr;
    }

    // The free list always ends at capacity(), so a new block simply continues it.
    void grow() {
        std::uint32_t next = capacity();
        blocks_.push_back(std::make_unique<std::array<Slot, block_size>>());
        for (Slot& slot : *blocks_.back()) slot.next_free = ++next;
    }

    std::vector<std::unique_ptr<std::array<Slot, block_size>>> blocks_;
    std::uint32_t first_free_{};
    std::size_t size_{};
};

}  // namespace dunlin
