#pragma once

#include "field/field_scene.hpp"
#include "game/session.hpp"

namespace demo::field {

struct FieldSession : Session {
    explicit FieldSession(std::vector<std::string> flags = {}) : Session{in_the_field(std::move(flags))} {}

    /// Waiting for the painter makes the sections that are loaded independent of how fast its thread is.
    void run(int frames) {
        for (int i = 0; i < frames; ++i) {
            Session::run(1);
            app.jobs().drain();
        }
    }
    /// Runs until the loading screen has gone.
    void start() {
        run(45);
        scene_ = top<FieldScene>();
    }
    const FieldScene& scene() const { return *scene_; }
    const Field& field() const { return *scene_->field(); }
    Vec2 hero() const { return field().hero().position.value(); }
    Vec2 on_screen(Vec2 point) const { return scene_->camera().to_screen(point, screen); }

    void hold(std::initializer_list<Key> keys, int frames) {
        for (const bool down : {true, false}) {
            for (const Key key : keys) app.input_queue().push(InputEvent::key(key, down));
            run(down ? frames : 1);
        }
    }
    template <typename Change>
    void change(Change edit) {
        Settings settings = scene_->shell.settings();
        edit(settings);
        scene_->shell.change(settings);
    }
    /// Of a game that has ended.
    const Summary& results() {
        for (int i = 0; i < 120 && top<ResultsDialog>() == nullptr; ++i) run(1);
        if (top<ResultsDialog>() == nullptr) throw Error{"the results did not open"};
        return top<ResultsDialog>()->results();
    }

private:
    static std::vector<std::string> in_the_field(std::vector<std::string> flags) {
        flags.insert(flags.end(), {"--scene", "field"});
        return flags;
    }

    const FieldScene* scene_{};
};

}  // namespace demo::field
