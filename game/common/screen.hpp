#pragma once

#include "common/shell.hpp"

namespace demo {

/// A scene of widgets that fades in, and fades out before it gives way to another.
class Screen : public Scene {
public:
    void tick(const Tick& tick) final;
    void draw(Canvas& canvas) final;
    void hash(Hasher& hasher) const override { hasher.add(ui, fade_); }

    /// It is fading out, and takes no input.
    bool leaving() const { return static_cast<bool>(after_fading_); }
    /// As Ui::focus().
    int focus() const { return ui.focus(); }

    Shell& shell;

protected:
    explicit Screen(Shell& shared) : shell{shared}, app{shared.app}, art{shared.art}, ui{art.menu_theme()} {}

    /// Declares the widgets, in every tick.
    virtual void widgets() = 0;
    /// For input that no widget takes. False keeps this tick's input from the widgets too.
    virtual bool read(const Tick& tick) = 0;
    /// Drawn whether the screen is shown or not.
    virtual void backdrop(Canvas& /*canvas*/) {}
    /// Drawn under the widgets. Fade it by shown().
    virtual void paint(Canvas& canvas) = 0;

    /// From 0 to 1.
    float shown() const { return shown_; }
    /// Fades out, and then calls `next`. A screen that is still there afterwards fades in when it is on top again.
    void leave(Callback<void()> next);
    template <typename Next, typename... Arguments>
    void open(Arguments... arguments) {
        leave([this, arguments...] { app.scenes().push<Next>(std::ref(shell), arguments...); });
    }

    /// These click when pressed. A button's label is translated.
    bool button(std::string_view english, const ButtonOptions& options = {});
    Spot spot(std::string_view name, const Rect& area);
    /// Art::text(), faded with the screen.
    void write(Canvas& canvas, std::string_view text, TextStyle style) const;

    App& app;
    const Art& art;
    Ui ui;

private:
    int fade_{};
    Smooth<float> visibility_{0};
    float shown_{};
    Callback<void()> after_fading_;
};

}  // namespace demo
