#include "lab/lab_scene.hpp"

namespace demo {
namespace {

using namespace lab;

constexpr Rect panel{864, 16, 400, 688};
constexpr float padding = 22;
constexpr float left = panel.x + padding;
constexpr float width = panel.width - 2 * padding;
constexpr float control_height = 50;
constexpr float spacing = 6;
constexpr float controls_top = panel.bottom() - 18 - 4 * control_height - 3 * spacing;
constexpr Rect contents_panel = Rect::around(screen / 2, {940, 576});
constexpr int contents_columns = 3;

// Round numbers in nearly equal ratios, so that one slider spans a thousandfold.
constexpr int round_number(int notch) {
    constexpr std::array units{1, 2, 3, 4, 5, 6, 8};
    constexpr std::array steps{10, 15, 20, 25, 30, 35, 40, 50, 60, 80};
    if (notch < std::ssize(units)) return units[notch];
    const std::size_t above = notch - units.size();
    int value = steps[above % steps.size()];
    for (std::size_t i = 0; i < above / steps.size(); ++i) value *= 10;
    return value;
}

// The last notch that is not above `load`.
constexpr int notch_of(int load) {
    int notch = 0;
    while (round_number(notch + 1) <= load) ++notch;
    return notch;
}

Theme lab_theme(const Art& art) {
    return {.font = art.body,
            .text_size = 22.75F,  // A slider's caption is smaller, and comes to 20.
            .row_height = control_height,
            .spacing = spacing,
            .padding = 14,
            .corner_radius = 12,
            .well = palette::night,
            .widget = palette::slate,
            .focused_widget = mix(palette::slate, palette::mist, 0.2F),
            .focus_ring = palette::amber,
            .accent = palette::amber,
            .text = palette::paper,
            .focused_text = palette::paper,
            .accent_text = palette::night,
            .always_focused = true,
            .fade_ticks = 6};
}

}  // namespace

LabScene::LabScene(Shell& shell, const LabSetup& setup)
    : shell_{shell},
      autoplay_{setup.autoplay},
      bench_{shell.app, shell.art, setup.experiment.empty() ? plans().front() : plan_named(setup.experiment)},
      gauge_{shell, bench_},
      ui_{lab_theme(shell.art)} {
    ui_.begin();
    declare_controls();
}

void LabScene::tick(const Tick& tick) {
    const Input& input = tick.input;
    shell_.tick(input);
    gauge_.observe();
    const int focus = ui_.focus();
    // With "back" no button is pressed as well, or the lab would be left twice.
    ui_.begin(input, {.pointer = !input.pressed("back"), .keys = !input.pressed("back")});
    if (ui_.focus() != focus) shell_.play("ui-move");
    veil_ = std::max(veil_.value() - 0.06F, 0.0F);
    contents_shown_ = std::clamp(contents_shown_.value() + (in_contents_ ? 0.15F : -0.15F), 0.0F, 1.0F);
    if (in_contents_) {
        declare_contents();
    } else {
        declare_controls();
    }
    if (input.pressed(Key::page_up) || input.pressed(PadButton::left_shoulder)) go_to(index() - 1);
    if (input.pressed(Key::page_down) || input.pressed(PadButton::right_shoulder)) go_to(index() + 1);
    if (input.pressed("back")) leave();
    bench_.tick(tick);
    if (autoplay_) tour(tick.count);
}

void LabScene::declare_controls() {
    const Plan& plan = bench_.plan();
    const bool has_extra = plan.load.sought_ms > 0;
    ui_.column({left, controls_top + (has_extra ? 0 : control_height + spacing)}, width);
    if (bool on = bench_.on(); ui_.toggle(plan.flips_all ? shell_.say("Optimisations") : plan.name, on)) {
        bench_.turn(on);
        shell_.play("ui-select", {.pitch = on ? 1.0F : 0.8F});
    }
    declare_load();
    if (plan.name == "frame-skip") {
        declare_policy();
    } else if (has_extra) {
        ui_.toggle(shell_.say("Find the load"), gauge_.seeking);
    }
    ui_.row(2);
    const bool previous = ui_.button(shell_.say("Previous"));
    const bool next = ui_.button(shell_.say("Next"));
    ui_.column({28, 26}, 110);
    if (ui_.button(shell_.say("Back"))) leave();
    ui_.column({144, 26}, 210);
    if (ui_.button(shell_.say("All experiments"))) show_contents(true);
    if (previous || next) go_to(index() + (next ? 1 : -1));
}

void LabScene::declare_load() {
    const Load& load = bench_.plan().load;
    int notch = notch_of(bench_.load());
    const ShortText amount = grouped(bench_.load());
    const SliderOptions range{static_cast<float>(notch_of(load.lowest)), static_cast<float>(notch_of(load.highest)), 1,
                              amount};
    if (!ui_.slider(shell_.say(load.label), notch, range)) return;
    bench_.set_load(round_number(notch));
    gauge_.seeking = false;
    gauge_.forget();
    shell_.play("ui-move");
}

void LabScene::declare_policy() {
    const Switch& policy = shell_.app.switches()["skip-policy"];
    const std::array names{shell_.say("Adaptive"), shell_.say("Auto"), shell_.say("Never")};
    if (auto chosen = static_cast<int>(policy.value); ui_.choice(shell_.say("Policy"), chosen, names)) {
        bench_.switches().set(policy.name, policy.choices[chosen]);
        shell_.play("ui-move");
    }
}

void LabScene::declare_contents() {
    ui_.column(contents_panel.top_left() + Vec2{32, 102}, contents_panel.width - 64);
    std::optional<std::ptrdiff_t> chosen;
    for (std::ptrdiff_t i = 0; i < std::ssize(plans()); ++i) {
        if (i % contents_columns == 0) ui_.row(contents_columns);
        if (ui_.button(shell_.say(plans()[i].title), {.chosen = i == index()})) chosen = i;
    }
    if (ui_.button(shell_.say("Back"))) leave();
    if (chosen) go_to(*chosen);
}

void LabScene::show_contents(bool shown) {
    in_contents_ = shown;
    ui_.set_focus(shown ? static_cast<int>(index()) : 0);
    shell_.play(shown ? "ui-select" : "ui-back");
}

void LabScene::go_to(std::ptrdiff_t index) {
    const std::ptrdiff_t count = std::ssize(plans());
    bench_.set_up(plans()[(index + count) % count]);
    gauge_.forget();
    gauge_.seeking = true;
    veil_.jump_to(1);
    if (std::exchange(in_contents_, false)) ui_.set_focus(0);
    shell_.play("ui-select");
}

void LabScene::leave() {
    if (in_contents_) return show_contents(false);
    shell_.play("ui-back");
    shell_.app.scenes().pop().with(nightfall());
}

void LabScene::tour(std::int64_t ticks) {
    constexpr int stay = 420;
    if (ticks % (stay / 2) != stay / 2 - 1) return;
    const Key key = ticks % stay < stay / 2 ? Key::enter : Key::page_down;
    for (const bool down : {true, false}) shell_.app.input_queue().push(InputEvent::key(key, down));
}

void LabScene::draw(Canvas& canvas) {
    const Art& art = shell_.art;
    const Plan& plan = bench_.plan();
    gauge_.observe();
    bench_.draw(canvas);

    const auto above = canvas.layer(2);
    const float shown = canvas.smooth(contents_shown_);
    const float veil = eased(Ease::in_quad, canvas.smooth(veil_));
    if (veil > 0) canvas.rectangle(Rect::at({}, screen), {.fill = palette::night.faded(veil)});
    if (!in_contents_) {
        art.panel(canvas, panel);
        art.panel(canvas, {16, 16, 350, 70});
        art.text(canvas, shell_.say("Experiment {} of {}", index() + 1, plans().size()),
                 {.position = {left, panel.y + 14}, .size = 20, .color = palette::amber});
        art.text(canvas, shell_.say(plan.title),
                 {.position = {left, panel.y + 38}, .size = 34, .color = palette::paper.faded(1 - veil)});
        art.text(canvas, shell_.say(plan.story),
                 {.position = {left, panel.y + 92},
                  .size = body_size,
                  .color = mix(palette::mist, palette::paper, 0.4F).faded(1 - veil),
                  .wrap_width = width});
        const float gauge_bottom = controls_top - 12 + (plan.load.sought_ms > 0 ? 0 : control_height + spacing);
        gauge_.draw(canvas, {left, gauge_bottom - Gauge::height, width, Gauge::height});
    }
    if (shown > 0) canvas.rectangle(Rect::at({}, screen), {.fill = palette::night.faded(0.6F * shown)});
    const auto risen =
        canvas.transformed(Transform::place({0, in_contents_ ? 24 * eased(Ease::in_quad, 1 - shown) : 0}));
    if (in_contents_) {
        art.panel(canvas, contents_panel, shown);
        art.text(canvas, shell_.say("All experiments"),
                 {.position = {screen.x / 2, contents_panel.y + 28},
                  .size = 34,
                  .color = palette::paper.faded(shown),
                  .align = Align::center});
    }
    ui_.theme().font = art.font_for(canvas, ui_.theme().text_size);
    ui_.draw(canvas, in_contents_ ? shown : 1 - shown);
    shell_.draw_notice(canvas, *this);
}

void LabScene::hash(Hasher& hasher) const { hasher.add(bench_, in_contents_, ui_.focus()); }

void LabScene::report(Report& report) const {
    report.emplace_back("outcome", std::string{"playing"});
    report.emplace_back("experiment", std::string{bench_.plan().name});
    report.emplace_back("load", std::int64_t{bench_.load()});
}

}  // namespace demo
