#include "lab/gauge.hpp"

#include "lab/results.hpp"

namespace demo::lab {
namespace {

constexpr float text_size = 20;
constexpr float side_height = 34;
// One window of frames against another is far rougher than the rounds of --compare.
constexpr double least_visible_difference = 1.2;

}  // namespace

Gauge::Gauge(Shell& shell, Bench& bench)
    : shell_{shell},
      bench_{bench},
      live_{!shell.app.window().headless()},
      meter_{shell.app.pacer().tick_period()},
      seeker_{shell.app.pacer().tick_period()} {
    restart();
}

void Gauge::forget() {
    for (Side& side : sides_) side.reading.reset();
    restart();
}

// The frames of a change pay for making things, which is not what is being measured.
void Gauge::restart() {
    frames_to_ignore_ = 2;
    meter_.take(0);
    seeker_.take(0);
}

void Gauge::observe() {
    const Stats& stats = shell_.app.stats();
    if (!live_ || std::exchange(frames_seen_, stats.frames) == stats.frames) return;
    const Measure measure = bench_.plan().measure;
    const bool on = bench_.on();
    if (std::exchange(was_on_, on) != on || stats.last_frame.flipped) restart();
    if (frames_to_ignore_ > 0) {
        if (--frames_to_ignore_ == 0) bench_.experiment().provoke();
        was_busy_ = bench_.experiment().busy();
        return;
    }
    meter_.add(stats.last_frame);
    seeker_.add(stats.last_frame);
    seek();
    if (measure == Measure::sprites) return;
    const bool busy = bench_.experiment().busy();
    const bool burst_ended = std::exchange(was_busy_, busy) && !busy;
    const Duration window = seconds(measure == Measure::game_speed ? 1 : 0.5);
    if (measure == Measure::worst_frame ? burst_ended : meter_.span() >= window && meter_.frames_drawn() > 1) {
        sides_[on ? 1 : 0].reading = meter_.take(bench_.load());
    } else if (measure == Measure::worst_frame && !busy) {
        meter_.take(0);
    }
}

void Gauge::seek() {
    if (seeker_.frames_drawn() < (seeker_.span() < seconds(0.2) ? 7 : 1)) return;
    Reading reading = seeker_.take(bench_.load());
    const Plan& plan = bench_.plan();
    if (!seeking || !bench_.seek_load(reading.frame_ms, 1.4) || plan.measure != Measure::sprites) return;
    if (bench_.load() == plan.load.lowest) reading.load = 0;
    sides_[bench_.on() ? 1 : 0].reading = reading;
}

void Gauge::draw(Canvas& canvas, const Rect& area) {
    const Art& art = shell_.art;
    canvas.rectangle(area, {.fill = palette::night.faded(0.7F), .corner_radius = 12});
    const Rect inside{area.x + 14, area.y + 8, area.width - 28, side_height};
    art.text(canvas, shell_.say(info_of(bench_.plan().measure).label),
             {.position = inside.top_left(), .size = text_size});
    draw_side(canvas, inside.moved({0, 28}), true);
    draw_side(canvas, inside.moved({0, 28 + side_height - 4}), false);
    draw_verdict(canvas, inside.top_left() + Vec2{0, 94});
    const std::optional<Reading>& now = sides_[bench_.on() ? 1 : 0].reading;
    if (!now) return;
    TextStyle style{.position = inside.top_left() + Vec2{0, 124}, .size = text_size, .color = palette::mist};
    art.text(canvas, shell_.say("Batches {}", std::lround(now->batches)), style);
    style.position = Vec2{inside.right(), inside.y + 124};
    style.align = Align::right;
    art.text(canvas, shell_.say("Allocations {}", std::lround(now->allocations)), style);
}

void Gauge::draw_side(Canvas& canvas, const Rect& area, bool on) {
    const Measure measure = bench_.plan().measure;
    double largest = measure == Measure::game_speed ? 100 : 1e-9;
    for (const Side& each : sides_) largest = std::max(largest, each.reading ? each.reading->of(measure) : 0);
    Side& side = sides_[on ? 1 : 0];
    const double value = side.reading ? side.reading->of(measure) : 0;
    // It arrives exactly, so that the gauge does not keep a still picture moving.
    const auto share = static_cast<float>(value / largest);
    side.bar = std::abs(share - side.bar) < 0.02F ? share : mix(side.bar, share, 0.2F);

    const bool present = bench_.on() == on;
    const Color color = (on ? palette::mint : palette::rose).faded(present ? 1 : 0.6F);
    const float middle = area.center().y;
    Rect bar{area.x + 52, middle - 5, area.width - 150, 12};
    canvas.rectangle(bar, {.fill = palette::slate.faded(0.6F), .corner_radius = 6});
    bar.width = std::max(bar.width * side.bar, 6.0F);
    if (side.reading) canvas.rectangle(bar, {.fill = color, .corner_radius = 6});
    ShortText amount{"-"};
    if (side.reading) amount = measure == Measure::sprites ? grouped(std::lround(value)) : amount_text(value, measure);
    shell_.art.text(canvas, shell_.say(on ? "On" : "Off"),
                    {.position = {area.x, middle}, .size = text_size, .color = color, .pivot = pivots::left});
    shell_.art.text(canvas, amount,
                    {.position = {area.right(), middle},
                     .size = text_size,
                     .color = present ? palette::paper : palette::mist,
                     .pivot = pivots::right});
}

void Gauge::draw_verdict(Canvas& canvas, Vec2 position) const {
    const auto& [off, on] = sides_;
    TextStyle style{.position = position, .size = text_size, .color = palette::mist};
    if (!on.reading || !off.reading)
        return shell_.art.text(canvas, shell_.say(live_ ? "Flip the switch to compare" : "Measured only in a window"),
                               style);
    const Measure measure = bench_.plan().measure;
    style.color = palette::amber;
    if (measure == Measure::sprites && std::min(on.reading->load, off.reading->load) == 0)
        return shell_.art.text(canvas, shell_.say("Too slow even with none"), style);
    const double larger_off = std::max(off.reading->of(measure), 1e-9) / std::max(on.reading->of(measure), 1e-9);
    const double ratio = info_of(measure).more_is_better ? 1 / larger_off : larger_off;
    const double factor = std::max(ratio, 1 / ratio);
    if (factor < least_visible_difference) return shell_.art.text(canvas, shell_.say("About the same"), style);
    shell_.art.text(canvas, shell_.say(ratio > 1 ? "{:.1f}× better when on" : "{:.1f}× better when off", factor),
                    style);
}

}  // namespace demo::lab
