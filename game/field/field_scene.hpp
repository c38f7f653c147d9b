#pragma once

#include <dunlin/world/follow_camera.hpp>

#include "common/game_scene.hpp"
#include "field/field.hpp"

namespace demo {

struct FieldSetup {
    bool autoplay{};
    int creatures{field::Field::usual_creatures};
};

class FieldScene final : public GameScene {
public:
    FieldScene(Shell& shared, const FieldSetup& setup);
    ~FieldScene() override;

    void draw_loading(Canvas& canvas, float progress) override;

    void hash(Hasher& hasher) const override;
    Obstructions obstructions() const override;

    using GameScene::shell;
    /// Null until the island is built.
    const field::Field* field() const { return field_; }
    Camera camera() const { return camera_.camera(); }

private:
    struct World;
    struct Display;

    void play(const Tick& tick) override;
    void show(Canvas& canvas) override;
    void restart() override { app.scenes().replace<FieldScene>(std::ref(shell), setup_); }
    std::int64_t score() const override { return field_ != nullptr ? field_->score() : 0; }
    Outcome outcome() const override { return field_ != nullptr ? field_->outcome() : Outcome::playing; }
    std::string verdict() const override;
    const ScoreTable* score_table() const override;
    std::vector<Detail> details() const override;

    void build_next();
    field::Orders orders_from(const Input& input) const;
    void aim_camera(const Tick& tick, bool ordered);
    void sound_events();

    FieldSetup setup_;
    const Switch& sleep_;
    const Switch& jump_points_;
    const Switch& map_streaming_;
    // Background jobs build it. Until field_ is set, only a tick may touch it, since ticks wait for them.
    std::unique_ptr<World> world_;
    field::Field* field_{};
    std::unique_ptr<Display> display_;
    FollowCamera camera_;
    PanZoom look_around_;
    bool looking_around_{};
    Random pitches_;
};

}  // namespace demo
