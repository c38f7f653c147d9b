#pragma once

#include "common/buttons.hpp"

namespace demo {

class MenuScene final : public Scene {
public:
    /// With `autoplay`, the games that it starts are played by their bots.
    MenuScene(App& app, const Art& art, bool autoplay);

    void tick(const Tick& tick) override;
    void draw(Canvas& canvas) override;
    void hash(Hasher& hasher) const override { hasher.add(buttons_.focus()); }
    void report(Report& report) const override;

private:
    App& app_;
    const Art& art_;
    bool autoplay_;
    Buttons buttons_;
};

}  // namespace demo
