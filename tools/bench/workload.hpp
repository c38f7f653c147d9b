#pragma once

#include <vector>

#include "dunlin/asset/image.hpp"
#include "dunlin/core/angle.hpp"

namespace dunlin::bench {

enum class Look : std::uint8_t { plain, glow, spin };

struct Workload {
    static constexpr int frames = 8;
    static constexpr Color background = rgb(0x101828);

    Look look{Look::plain};
    int count{10000};
    int sprite_size{};  ///< Zero is 16 for glow, and otherwise 32.
    IVec2 screen{1280, 720};

    int side() const { return sprite_size > 0 ? sprite_size : look == Look::glow ? 16 : 32; }
    Image frame(int index) const;
    /// All the frames on one sheet, for the peers.
    Image sheet() const;
    IRect place_on_sheet(int index) const;
};

/// The sprites of a workload, which every side moves by the same code.
class Swarm {
public:
    struct Member {
        Vec2 corner;
        Vec2 velocity;
        Angle angle;
        Color tint;
    };

    explicit Swarm(const Workload& workload);

    /// Moves each sprite on by a frame, and calls draw(member, frame_index).
    template <typename Draw>
    void advance(Draw draw) {
        const Vec2 limit = limit_;
        unsigned index = 0;
        for (Member& member : members_) {
            const Vec2 next = member.corner + member.velocity;
            if (next.x < 0 || next.x > limit.x) [[unlikely]]
                member.velocity.x = -member.velocity.x;
            if (next.y < 0 || next.y > limit.y) [[unlikely]]
                member.velocity.y = -member.velocity.y;
            member.corner += member.velocity;
            member.angle += degrees(2);
            draw(member, static_cast<int>(index++ % Workload::frames));
        }
    }

private:
    std::vector<Member> members_;
    Vec2 limit_;
};

}  // namespace dunlin::bench
