#pragma once

#include <dunlin/world/bullets.hpp>

#include "bullets/stages.hpp"
#include "common/art.hpp"

namespace demo::bullets {

/// The enemy's bullets: a bright core, a coloured body and a dark rim, which stand out on any ground.
class BulletLooks {
public:
    explicit BulletLooks(Assets& assets) : assets_{assets} {}
    BulletLooks(const BulletLooks&) = delete;
    BulletLooks& operator=(const BulletLooks&) = delete;
    ~BulletLooks() = default;

    void draw(Canvas& canvas, const BulletPool& bullets);

private:
    struct Coat {
        std::array<CachedFigure, bullet_kind_count> figures;
        std::array<BulletLook, bullet_kind_count> looks;
    };

    void bake(float density);

    Assets& assets_;
    float density_{};
    Coat rims_;
    Coat bodies_;
};

}  // namespace demo::bullets
