#pragma once

#include "common/pictures.hpp"
#include "common/sheet.hpp"
#include "common/tabs.hpp"

namespace demo {

/// How to play: a page for each game, with the controls as they are bound now.
class HelpSheet final : public Sheet {
public:
    HelpSheet(Shell& shared, GameKind game);

    GameKind game() const { return games.at(tabs_.chosen()); }

private:
    void widgets() override;
    void contents(Canvas& canvas) override;
    void draw_control(Canvas& canvas, Vec2 left, std::string_view label, std::string_view action) const;
    /// Returns where the next one goes.
    Vec2 draw_cap(Canvas& canvas, Vec2 left, std::string_view name, Device device) const;

    Pictures pictures_;
    Tabs tabs_;
};

}  // namespace demo
