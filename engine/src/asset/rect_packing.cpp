#include "asset/rect_packing.hpp"
#include "dunlin/core/error.hpp"
#include "dunlin/core/format.hpp"

#include <stb_rect_pack.h>

#include <algorithm>
#include <numeric>
#include <optional>

namespace dunlin {
namespace {

struct PackedPage {
    IVec2 size{};
    std::vector<std::optional<IVec2>> corners{};  ///< Nothing for a rectangle that did not fit.
};

PackedPage pack_at_width(std::span<const IVec2> sizes, std::span<const std::size_t> order, int width, int height) {
    std::vector<stbrp_node> nodes(width);
    stbrp_context context{};
    stbrp_init_target(&context, width, height, nodes.data(), width);
    PackedPage page{.size = {1, 1}, .corners = std::vector<std::optional<IVec2>>(sizes.size())};
    // One at a time, since stb's own sort leaves the order of equal sizes to the C library.
    for (const std::size_t index : order) {
        stbrp_rect rect{};
        rect.w = sizes[index].x;
        rect.h = sizes[index].y;
        if (stbrp_pack_rects(&context, &rect, 1) == 0) continue;
        page.corners[index] = IVec2{rect.x, rect.y};
        page.size = {std::max(page.size.x, rect.x + rect.w), std::max(page.size.y, rect.y + rect.h)};
    }
    return page;
}

PackedPage pack_page(std::span<const IVec2> sizes, int max_side) {
    std::vector<std::size_t> order(sizes.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater{}, [&](std::size_t i) { return std::pair{sizes[i].y, sizes[i].x}; });
    double area = 0;
    for (const IVec2 size : sizes) area += static_cast<double>(size.x) * size.y;

    const auto cost = [](const PackedPage& page) {
        return std::pair{std::ranges::count(page.corners, std::optional<IVec2>{}), page.size.x * page.size.y};
    };
    PackedPage best = pack_at_width(sizes, order, max_side, max_side);
    for (const double stretch : {1.5, 1.25, 1.1}) {
        const double width = std::ceil(std::sqrt(area) * stretch) + 1;
        if (width >= max_side) continue;
        PackedPage squarer = pack_at_width(sizes, order, static_cast<int>(width), max_side);
        if (cost(squarer) <= cost(best)) best = std::move(squarer);
    }
    return best;
}

}  // namespace

PackedPages pack_pages(std::span<const IVec2> sizes, int max_side) {
    PackedPages packed{.places = std::vector<PackedPages::Place>(sizes.size())};
    std::vector<std::size_t> waiting(sizes.size());
    std::iota(waiting.begin(), waiting.end(), 0);
    while (!waiting.empty()) {
        std::vector<IVec2> wanted(waiting.size());
        std::ranges::transform(waiting, wanted.begin(), [sizes](std::size_t i) { return sizes[i]; });
        const PackedPage page = pack_page(wanted, max_side);
        std::vector<std::size_t> left_over;
        for (std::size_t i = 0; i < waiting.size(); ++i) {
            if (page.corners[i]) {
                packed.places[waiting[i]] = {packed.sizes.size(), *page.corners[i]};
            } else {
                left_over.push_back(waiting[i]);
            }
        }
        if (left_over.size() == waiting.size())
            throw Error{format("a picture of {}x{} does not fit a page of {}", wanted[0].x, wanted[0].y, max_side)};
        packed.sizes.push_back(page.size);
        waiting = std::move(left_over);
    }
    return packed;
}

}  // namespace dunlin
