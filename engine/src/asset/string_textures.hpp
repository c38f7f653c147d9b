#pragma once

#include <map>

#include "asset/typeface.hpp"

namespace dunlin {

/// A texture for each string, kept for as long as the string is drawn in every frame, as a text field would keep it.
class StringTextures {
public:
    struct Field {
        Sprite sprite{};
        Vec2 box{};      ///< Of the layout, in logical units.
        IVec2 offset{};  ///< Of the texture from the corner of that box, in texels.
    };

    explicit StringTextures(Pages& pages) : pages_{pages} {}

    /// `key` is a digest of the string and its style. Null if there is no such field.
    const Field* find(std::uint64_t key);
    const Field& add(std::uint64_t key, const Typeface::Drawing& drawing, Vec2 box);
    /// Call between frames.
    void evict_unused();
    void clear();

private:
    struct Entry {
        Field field{};
        bool drawn{};
    };

    Pages& pages_;
    std::map<std::uint64_t, Entry> entries_;
};

}  // namespace dunlin
