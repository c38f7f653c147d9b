#include "dunlin/frame/easing.hpp"

#include "frame/curves.hpp"

namespace dunlin {

float eased(Ease ease, float t) {
    static constexpr auto functions = curves::table_of([]<int index> { return &curves::curve<index>; });
    if (t >= 1) return 1;
    return t > 0 ? functions[curves::index_of(ease)](t) : 0;
}

}  // namespace dunlin
