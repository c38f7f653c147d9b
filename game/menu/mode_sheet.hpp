#pragma once

#include "common/games.hpp"
#include "common/sheet.hpp"

namespace demo {

/// One way to play a game. Its texts are English.
struct Mode {
    std::string_view label{};
    std::string_view summary{};
    const ScoreTable* table{};
    /// Pushes the game's scene.
    SceneStack::Pushed (*start)(Shell& shell, bool autoplay){};
};

/// Those that are open now: some need a save.
std::vector<Mode> modes_of(Shell& shell, GameKind game, bool autoplay);

/// The choice of mode, which then gives way to the game.
class ModeSheet final : public Sheet {
public:
    ModeSheet(Shell& shared, GameKind game, const std::vector<Mode>& modes, bool autoplay);

private:
    struct Row {
        Mode mode{};
        std::int64_t best{};
        float lit{};
    };

    void widgets() override;
    void contents(Canvas& canvas) override;
    Rect area_of(std::size_t row) const;

    std::vector<Row> rows_;
    bool autoplay_;
};

}  // namespace demo
