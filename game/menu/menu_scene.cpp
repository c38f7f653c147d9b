#include "menu/menu_scene.hpp"

#include "blocks/blocks_scene.hpp"
#include "bullets/bullets_scene.hpp"

namespace demo {
namespace {

enum Entry : std::uint8_t { small_blocks, medium_blocks, marathon, bullets, quit };

constexpr std::array<IVec2, 3> boards{{{5, 7}, {6, 8}, {50, 70}}};
constexpr std::array<std::string_view, 5> hints{
    "Click two or more touching blocks of one colour. Bigger groups score more.",
    "A larger board with a fourth colour. Clear it all for a bonus.",
    "3,500 blocks. Drag to look around, and scroll or pinch to zoom.",
    "Arrows or WASD move, Z or Space fires, Shift slows. Or hold the mouse or a finger.", "F11 switches fullscreen."};

}  // namespace

MenuScene::MenuScene(App& app, const Art& art, bool autoplay)
    : app_{app},
      art_{art},
      autoplay_{autoplay},
      buttons_{{880, 170}, {"Blocks 5x7", "Blocks 6x8", "Blocks 50x70", "Bullets", "Quit"}} {}

void MenuScene::tick(const Tick& tick) {
    const std::optional<int> chosen = buttons_.update(tick.input);
    if (!chosen) return;
    if (*chosen == quit) {
        app_.quit();
    } else if (*chosen == bullets) {
        app_.scenes().push<BulletsScene>(std::cref(art_), BulletsSetup{.autoplay = autoplay_});
    } else {
        app_.scenes().push<BlocksScene>(std::cref(art_), BlocksSetup{boards[*chosen], autoplay_});
    }
}

void MenuScene::draw(Canvas& canvas) {
    constexpr float middle = 400;
    canvas.draw(
        art_.atlas["glow"],
        {.position = {middle, 270}, .scale = 8, .tint = palette::rose, .alpha = 0.25F, .blend = Blend::additive});
    canvas.draw(art_.atlas["dunlin"], {.position = {middle + 4, 270}});
    canvas.text("Dunlin",
                {.position = {middle, 376}, .font = art_.title, .color = palette::paper, .align = Align::center});
    canvas.text("Two games, one draw call", {.position = {middle, 488},
                                             .font = art_.body,
                                             .size = body_size,
                                             .color = palette::mist,
                                             .align = Align::center});
    buttons_.draw(canvas, art_);
    canvas.rectangle({0, 640, screen.x, 80}, {.fill = palette::dusk});
    canvas.text(hints[buttons_.focus()], {.position = {screen.x / 2, 680},
                                          .font = art_.body,
                                          .size = body_size,
                                          .color = palette::mist,
                                          .pivot = pivots::center});
}

void MenuScene::report(Report& report) const {
    report.emplace_back("score", std::int64_t{0});
    report.emplace_back("outcome", name_of(Outcome::playing));
}

}  // namespace demo
