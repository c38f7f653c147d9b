#include <pixman.h>

#include "sprite_sides.hpp"

namespace dunlin::bench {

Side pixman_side(const Workload& workload) {
    const auto create = [](pixman_format_code_t format, IVec2 size) {
        return std::shared_ptr<pixman_image_t>{pixman_image_create_bits(format, size.x, size.y, nullptr, 0),
                                               pixman_image_unref};
    };
    // Each frame is an image of its own, so that its rows are contiguous.
    std::vector<std::shared_ptr<pixman_image_t>> frames;
    for (int index = 0; index < Workload::frames; ++index) {
        const Image image = workload.frame(index);
        frames.push_back(create(PIXMAN_a8b8g8r8, image.size()));
        std::ranges::copy(image.pixels(), reinterpret_cast<Pixel*>(pixman_image_get_data(frames.back().get())));
    }
    const auto target = create(PIXMAN_a8b8g8r8, workload.screen);
    return {"pixman", [workload, frames, target, swarm = Swarm{workload}]() mutable {
                const auto [width, height] = workload.screen;
                const int side = workload.side();
                pixman_fill(pixman_image_get_data(target.get()), width, 32, 0, 0, width, height, 0xFF281810);
                swarm.advance([&](const Swarm::Member& member, int frame) {
                    pixman_image_composite32(PIXMAN_OP_OVER, frames[frame].get(), nullptr, target.get(), 0, 0, 0, 0,
                                             static_cast<int>(member.corner.x), static_cast<int>(member.corner.y), side,
                                             side);
                });
            }};
}

}  // namespace dunlin::bench
