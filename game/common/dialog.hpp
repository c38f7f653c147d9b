#pragma once

#include "common/art.hpp"

namespace demo {

enum class Choice : std::uint8_t { resume, restart, menu };

/// The pause screen and the results screen, over the frozen game. It pops with a Choice.
class Dialog final : public Scene {
public:
    Dialog(App& app, const Art& art, std::string heading, std::string detail, bool can_resume);

    void tick(const Tick& tick) override;
    void draw(Canvas& canvas) override;
    bool see_through() const override { return true; }

private:
    std::optional<Choice> buttons();

    App& app_;
    const Art& art_;
    std::string heading_;
    std::string detail_;
    bool can_resume_;
    Rect panel_;
    Ui ui_;
    Smooth<float> shown_{0};
    Cue opening_;
};

}  // namespace demo
