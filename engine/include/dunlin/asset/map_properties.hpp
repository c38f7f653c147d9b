#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "dunlin/core/color.hpp"

namespace dunlin {

/// The custom properties of a map, layer, tileset, tile or object. A member of a class is named "outer.inner".
/// Each getter returns `fallback` for a name that is not there, and throws Error for a value of another type.
class Properties {
public:
    using Value = std::variant<bool, double, std::string, Color>;
    using Values = std::map<std::string, Value, std::less<>>;

    Properties() = default;
    /// `path` is the file that errors name.
    Properties(std::string path, Values values);

    /// Null for a name that is not there.
    const Value* find(std::string_view name) const;
    bool flag(std::string_view name, bool fallback = false) const;
    /// A float or an int.
    float number(std::string_view name, float fallback = 0) const;
    /// An int, or the id of an object.
    int integer(std::string_view name, int fallback = 0) const;
    /// A string, or a file's path, which is ready to open. Valid as long as the map.
    std::string_view text(std::string_view name, std::string_view fallback = {}) const;
    Color color(std::string_view name, Color fallback = colors::clear) const;
    /// A copy of them all, inherited ones included.
    Values all() const;

    /// Falls back on `defaults`, which are shared and not copied.
    void inherit(const Properties& defaults);

private:
    struct Set {
        std::string path{};
        Values values{};
    };

    template <typename T>
    const T* typed(std::string_view name, std::string_view wanted) const;
    [[noreturn]] void fail(std::string_view name, std::string_view wanted) const;

    std::vector<std::shared_ptr<const Set>> sets_;
};

}  // namespace dunlin
