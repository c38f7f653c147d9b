// Cabbage Patch: a tower defence in which all that is planted changes the pests' way, and may never close it.
#include <dunlin/app/app.hpp>
#include <dunlin/core/format.hpp>
#include <dunlin/core/pool.hpp>
#include <dunlin/nav/flow_field.hpp>
#include <dunlin/ui/ui.hpp>
#include <dunlin/world/particles.hpp>

using namespace dunlin;
using namespace std::chrono_literals;

constexpr Color cream = rgb(0xfff6dc);
constexpr Color soil = rgb(0x2b2119);
constexpr Color ice = rgb(0x9fdcff);
constexpr Color warning = rgb(0xff6b57);

constexpr IVec2 lawn_cells{25, 11};
constexpr float cell_size = 48;
constexpr Rect lawn = Rect::at({40, 84}, to_vec2(lawn_cells) * cell_size);
constexpr IVec2 burrow{0, 5};
constexpr IVec2 cabbage{24, 5};
constexpr int last_wave = 6;

constexpr Vec2 center_of(IVec2 cell) { return lawn.top_left() + (to_vec2(cell) + Vec2{0.5F, 0.5F}) * cell_size; }
inline IVec2 cell_at(Vec2 point) { return floor_to_int((point - lawn.top_left()) / cell_size); }

enum class Kind { hedge, pea, frost };

struct Seed {
    Kind kind;
    const char* name;
    Key key;
    int price;
    float reach;
    int reload_ticks;
};
constexpr std::array seeds{Seed{Kind::hedge, "1  Hedge", Key::digit_1, 2, 0, 0},
                           Seed{Kind::pea, "2  Pea shooter", Key::digit_2, 12, 130, 28},
                           Seed{Kind::frost, "3  Frost flower", Key::digit_3, 18, 90, 50}};

struct Tower {
    const Seed* seed;
    IVec2 cell;
    int reload{};
    Angle aim{turns(0.5F)};
};

struct Pest {
    bool is_snail;
    float full_health;
    float health{full_health};
    Smooth<Vec2> position{center_of(burrow)};
    Smooth<Angle> heading{};
    IVec2 next{burrow};  // it chooses its way only at the middle of a cell
    int frozen_ticks{};
};

struct Pea {
    Smooth<Vec2> position;
    Handle<Pest> target;
};

struct Garden : Scene {
    enum class Outcome { playing, won, lost };

    App& app;
    Sprite hedge = app.assets().sprite("hedge.svg");
    Sprite pot = app.assets().sprite("pot.svg");
    Sprite shooter = app.assets().sprite("pea.svg");
    Sprite flower = app.assets().sprite("frost.svg");
    Sprite prize = app.assets().sprite("cabbage.svg");
    Sprite hole = app.assets().sprite("burrow.svg");
    Sprite beetle = app.assets().sprite("beetle.svg");
    Sprite snail = app.assets().sprite("snail.svg");
    Sprite dot = app.assets().sprite("dot.svg");
    Particles particles{{.random = app.effects_random().fork()}};
    Ui ui;

    NavGrid grid{lawn_cells};
    FlowField way{grid};
    std::vector<Tower> towers;
    Pool<Pest> pests;
    Pool<Pea> peas;
    const Seed* chosen = &seeds[1];
    IVec2 hovered{-1, -1};
    int coins{70};
    int leaves{10};
    int wave{};
    Outcome outcome{};
    const char* notice = "Click to plant, and right-click to dig up";

    explicit Garden(App& opened) : app{opened} {
        for (const IVec2 cell : {IVec2{6, 1}, {6, 2}, {7, 8}, {12, 4}, {12, 5}, {12, 6}, {18, 2}, {18, 9}, {19, 9}}) {
            plant(seeds[0], cell);
        }
        timeline().start(waves());
    }

    Script waves() {
        co_await 6s;
        while (wave < last_wave) {
            ++wave;
            for (int count = 0; count < 5 + 3 * wave; ++count) {
                const bool is_snail = wave > 1 && count % 4 == 0;
                const int health = (2 + wave + wave * wave / 2) * (is_snail ? 3 : 1);
                pests.add(Pest{is_snail, static_cast<float>(health)});
                co_await 500ms;
            }
            while (pests.size() > 0) co_await ticks(1);
            if (wave < last_wave) co_await 2s;
        }
        if (leaves > 0) outcome = Outcome::won;
    }

    void tick(const Tick& tick) override {
        particles.advance(tick.period);
        use_buttons(tick.input);
        if (outcome != Outcome::playing) {
            app.pacer().set_time_scale(1);
            if (tick.input.pressed(Key::r)) app.scenes().reset<Garden>().with({.kind = Transition::Kind::iris});
            return;
        }
        hovered = cell_at(tick.input.pointer());
        if (grid.contains(hovered) && tick.input.pressed(MouseButton::left)) buy(hovered);
        if (grid.contains(hovered) && tick.input.pressed(MouseButton::right)) dig_up(hovered);
        pests.for_each([&](Handle<Pest> id, Pest& pest) { crawl(id, pest, tick.seconds); });
        for (Tower& tower : towers) shoot(tower);
        peas.for_each([&](Handle<Pea> id, Pea& pea) { fly(id, pea, tick.seconds); });
    }

    void use_buttons(Input& input) {
        ui.begin(input);
        ui.panel({40, 630, 1200, 0});
        ui.row(4);
        for (const Seed& seed : seeds) {
            const ShortText label{"{}{}: {} coins", &seed == chosen ? "• " : "", seed.name, seed.price};
            if (ui.button(label) || input.pressed(seed.key)) chosen = &seed;
        }
        bool hurry = app.pacer().time_scale() > 1;
        if (ui.toggle("Hurry", hurry)) app.pacer().set_time_scale(hurry ? 4 : 1);
    }

    void buy(IVec2 cell) {
        if (grid.is_wall(cell)) return;
        if (coins < chosen->price) {
            notice = "Not enough coins";
        } else if (plant(*chosen, cell)) {
            coins -= chosen->price;
            notice = "";
        } else {
            notice = "The pests must keep a way to the cabbage";
        }
    }

    // Tries the wall, and takes it back if the burrow or any pest would be cut off.
    bool plant(const Seed& seed, IVec2 cell) {
        set_terrain(cell, Terrain::wall());
        bool open = way.cost_from(burrow).has_value();
        pests.for_each([&](const Pest& pest) {
            open = open && way.cost_from(pest.next) && cell_at(pest.position.value()) != cell;
        });
        if (open) {
            towers.push_back({&seed, cell});
        } else {
            set_terrain(cell, {});
        }
        return open;
    }

    void dig_up(IVec2 cell) {
        const auto tower = std::ranges::find(towers, cell, &Tower::cell);
        if (tower == towers.end()) return;
        coins += tower->seed->price / 2;
        towers.erase(tower);
        set_terrain(cell, {});
    }

    void set_terrain(IVec2 cell, Terrain terrain) {
        grid.set(cell, terrain);
        way.build(cabbage, {.rules = {.diagonals = false}});
    }

    void crawl(Handle<Pest> id, Pest& pest, float seconds) {
        const float speed = (pest.is_snail ? 70.0F : 110.0F) * (--pest.frozen_ticks > 0 ? 0.5F : 1.0F);
        pest.position = move_towards(pest.position.value(), center_of(pest.next), speed * seconds);
        if (pest.health <= 0) {
            coins += pest.is_snail ? 4 : 2;
            splash(pest.position.value(), warning, 90);
            pests.remove(id);
        } else if (pest.position.value() == center_of(cabbage)) {
            if (--leaves <= 0) outcome = Outcome::lost;
            splash(center_of(cabbage), rgb(0xa271c9), 160);
            pests.remove(id);
        } else if (pest.position.value() == center_of(pest.next)) {
            pest.heading = angle_of(to_vec2(way.direction(pest.next)));
            pest.next += way.direction(pest.next);
        }
    }

    void shoot(Tower& tower) {
        if (tower.seed->kind == Kind::hedge || --tower.reload > 0) return;
        const Vec2 from = center_of(tower.cell);
        std::optional<Handle<Pest>> leader;
        pests.for_each([&](Handle<Pest> id, Pest& pest) {
            if (distance(from, pest.position.value()) > tower.seed->reach) return;
            if (tower.seed->kind == Kind::frost) pest.frozen_ticks = 80;
            if (!leader || way.cost_from(pest.next) < way.cost_from(pests.find(*leader)->next)) leader = id;
        });
        if (!leader) return;
        tower.reload = tower.seed->reload_ticks;
        tower.aim = angle_of(pests.find(*leader)->position.value() - from);
        if (tower.seed->kind == Kind::frost) {
            splash(from, ice, 220);
        } else {
            peas.add(Pea{Smooth{from + tower.aim.direction() * 20}, *leader});
        }
    }

    void fly(Handle<Pea> id, Pea& pea, float seconds) {
        if (Pest* pest = pests.find(pea.target)) {
            pea.position = move_towards(pea.position.value(), pest->position.value(), 520 * seconds);
            if (distance(pea.position.value(), pest->position.value()) > 8) return;
            pest->health -= 2;
        }
        peas.remove(id);
    }

    void splash(Vec2 at, Color color, float speed) {
        particles.burst({.sprite = dot, .life = 400ms, .speed = {speed / 2, speed}, .size = 0.6F, .color = color}, at,
                        14);
    }

    void draw(Canvas& canvas) override {
        draw_lawn(canvas);
        for (const Tower& tower : towers) draw_plant(canvas, tower, 1);
        pests.for_each([&](const Pest& pest) { draw_pest(canvas, pest); });
        peas.for_each([&](const Pea& pea) { canvas.draw(dot, {.position = pea.position, .tint = rgb(0xd8ff7a)}); });
        particles.draw(canvas);
        if (outcome == Outcome::playing && grid.contains(hovered) && !grid.is_wall(hovered)) {
            canvas.circle(center_of(hovered), chosen->reach, {.fill = cream.faded(0.15F)});
            draw_plant(canvas, {chosen, hovered}, 0.5F);
        }
        draw_words(canvas);
        ui.draw(canvas);
    }

    void draw_lawn(Canvas& canvas) const {
        canvas.rectangle(lawn.grown(6),
                         {.fill = rgb(0x7fb857), .outline = rgb(0x8a6240), .thickness = 8, .corner_radius = 14});
        for (int column = 0; column < lawn_cells.x; column += 2) {
            canvas.rectangle({center_of({column, 0}).x - cell_size / 2, lawn.y, cell_size, lawn.height},
                             {.fill = rgb(0x8bc462)});
        }
        for (IVec2 cell = burrow; cell != cabbage; cell += way.direction(cell)) {
            canvas.line(center_of(cell), center_of(cell + way.direction(cell)),
                        {.color = rgb(0xd9c28a), .thickness = 18});
            canvas.draw(dot, {.position = center_of(cell), .scale = 1.8F, .tint = rgb(0xd9c28a)});
        }
        canvas.draw(hole, {.position = center_of(burrow)});
        canvas.draw(prize, {.position = center_of(cabbage), .scale = 0.6F + 0.06F * static_cast<float>(leaves)});
    }

    void draw_plant(Canvas& canvas, const Tower& tower, float alpha) const {
        const Kind kind = tower.seed->kind;
        canvas.draw(kind == Kind::hedge ? hedge : pot, {.position = center_of(tower.cell), .alpha = alpha});
        if (kind == Kind::hedge) return;
        canvas.draw(kind == Kind::pea ? shooter : flower,
                    {.position = center_of(tower.cell), .rotation = tower.aim, .alpha = alpha});
    }

    void draw_pest(Canvas& canvas, const Pest& pest) const {
        canvas.draw(
            pest.is_snail ? snail : beetle,
            {.position = pest.position, .rotation = pest.heading, .tint = pest.frozen_ticks > 0 ? ice : colors::white});
        const Vec2 bar = canvas.smooth(pest.position) + Vec2{-14, -24};
        canvas.rectangle(Rect::at(bar, {28, 4}).grown(1), {.fill = soil});
        canvas.rectangle(Rect::at(bar, {28 * std::max(pest.health, 0.0F) / pest.full_health, 4}), {.fill = warning});
    }

    void draw_words(Canvas& canvas) const {
        canvas.text("Cabbage Patch", {.position = {40, 16}, .size = 38, .color = rgb(0xa4e65c)});
        canvas.text(notice, {.position = {600, 30}, .size = 22, .color = rgb(0xffd75e), .align = Align::center});
        canvas.text(ShortText{"Wave {}/{}    Leaves {}    Coins {}", wave, last_wave, leaves, coins},
                    {.position = {1240, 28}, .size = 24, .color = cream, .align = Align::right});
        if (outcome == Outcome::playing) return;
        canvas.rectangle(Rect::around(lawn.center(), {680, 190}), {.fill = soil.faded(0.88F), .corner_radius = 18});
        canvas.text(outcome == Outcome::won ? "The cabbage is safe!" : "The cabbage is eaten",
                    {.position = {640, 280}, .size = 56, .color = cream, .align = Align::center});
        canvas.text("Press R to play again",
                    {.position = {640, 370}, .size = 26, .color = cream, .align = Align::center});
    }

    void hash(Hasher& hasher) const override { hasher.add(coins, leaves, wave, towers.size(), pests.size()); }
};

inline AppOptions options() { return {.title = "Cabbage Patch", .background = soil}; }

int main(int argc, char** argv) { return run<Garden>(argc, argv, options()); }
