#include "demo.hpp"

#include "field/field_scene.hpp"
#include "lab/compare_command.hpp"
#include "lab/lab_scene.hpp"
#include "menu/menu_scene.hpp"

namespace demo {

Demo::Demo(Clock* clock)
    : creatures_{field::Field::usual_creatures},
      app_{{.title = "Dunlin demo",
            .version = std::string{version},
            .size = round_to_int(screen),
            .background = palette::night},
           clock} {
    app_.switches().add("flat-scene", "Lab: keeps things in flat arrays, not in a tree that hears of every frame");
    app_.switches().add("camera", "Lab: scrolls with one transform, instead of moving every object");
    const auto take_experiment = [this](const std::string& name) { experiment_ = lab::plan_named(name).name; };
    app_.flags()
        .choice("--scene", first_scene_, {"menu", "blocks", "bullets", "field", "lab"},
                "Start there, straight into play")
        .size("--board", blocks_.size, Board::max_side, "One game of blocks on this board, columns by rows")
        .choice("--mode", blocks_.mode, {"single", "levels", "marathon"}, "Blocks in this mode")
        .number("--bullets", bullets_.stress_bullets, 1, 2'000'000,
                "A stress test: this many bullets, and a ship that cannot die")
        .choice("--difficulty", bullets_.difficulty, {"easy", "normal", "hard"}, "Bullets at this difficulty")
        .number("--creatures", creatures_, field::Field::fewest_creatures, field::Field::most_creatures,
                "The field with this many creatures; those past 2000 live far from the roads")
        .custom("--experiment", "NAME", take_experiment,
                "The lab's experiment for this switch, or bunny-mark, or everything")
        .flag("--autoplay", autoplay_, "A bot plays, until the results screen");
}

int Demo::run(int argc, const char* const* argv) {
    lab::CompareCommand comparison;
    const auto rewritten = lab::CompareCommand::arguments_from(argc, argv);
    {
        Demo demo;
        comparison.declare(demo.app().flags());
        if (!rewritten) return demo.app().run(argc, argv, [&demo](App& /*app*/) { demo.start(); });

        // This App only reads the flags. A comparison needs one that is paced although it is headless.
        std::vector<const char*> arguments;
        for (const std::string& argument : *rewritten) arguments.push_back(argument.c_str());
        const int status = demo.app().run(static_cast<int>(arguments.size()), arguments.data(),
                                          [&comparison](App& app) { comparison.take_settings(app); });
        if (status != 0 || !comparison.has_settings()) return status;
    }
    return exit_status_of([&comparison] { comparison.run(Demo{}.app()); });
}

Demo::FirstScene Demo::implied_scene() {
    const Flags& flags = app_.flags();
    if (flags.given("--scene")) return first_scene_;
    if (flags.given("--experiment")) return FirstScene::lab;
    if (flags.given("--board") || flags.given("--mode")) return FirstScene::blocks;
    if (flags.given("--creatures")) return FirstScene::field;
    return autoplay_ || flags.given("--bullets") || flags.given("--difficulty") ? FirstScene::bullets
                                                                                : FirstScene::menu;
}

void Demo::start() {
    const auto shell = std::ref(shell_.emplace(app_));
    blocks_.autoplay = bullets_.autoplay = autoplay_;
    SceneStack& scenes = app_.scenes();
    scenes.push<MenuScene>(shell, autoplay_);
    switch (implied_scene()) {
        case FirstScene::menu: break;
        case FirstScene::blocks: scenes.push<BlocksScene>(shell, blocks_); break;
        case FirstScene::bullets: scenes.push<BulletsScene>(shell, bullets_); break;
        case FirstScene::field: scenes.push<FieldScene>(shell, FieldSetup{autoplay_, creatures_}); break;
        case FirstScene::lab: scenes.push<LabScene>(shell, LabSetup{experiment_, autoplay_}); break;
    }
}

}  // namespace demo
