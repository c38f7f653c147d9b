#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "dunlin/core/hasher.hpp"
#include "dunlin/ui/theme.hpp"

namespace dunlin {

class Canvas;
class Input;
struct UiState;

/// Which devices work a Ui in this tick.
struct UiDevices {
    bool pointer{true};
    bool keys{true};  ///< Keyboard and controller. A text field that was clicked takes typing either way.
};

struct LabelOptions {
    float scale{1};  ///< Of the theme's text size.
    Align align{};
    bool quiet{};
    int lines{1};  ///< Room to keep. With more than one the text wraps; a single line too long ends in dots.
};

struct ButtonOptions {
    bool chosen{};  ///< Lit, as the present one of several tools or tabs.
    bool enabled{true};
};

struct SliderOptions {
    float lowest{};
    float highest{1};
    float step{};  ///< Values are multiples of it above `lowest`. With zero they are free, and keys move a twentieth.
    std::string_view text{};  ///< Shown instead of the number.
};

struct ListOptions {
    int rows{5};  ///< How many are in view.
};

struct TextFieldOptions {
    int max_characters{256};
};

/// What Ui::spot() tells the game, which draws the control itself.
struct Spot {
    bool pressed{};  ///< In this tick, as a button is.
    bool focused{};
    float lit{};  ///< From 0 to 1: it follows `focused` over Theme::fade_ticks.
};

/// Widgets that are declared afresh in every tick, and drawn later any number of times. Text is copied.
/// A widget is known from tick to tick by its kind and label, or failing that by its place.
class Ui {
public:
    explicit Ui(const Theme& theme = {});
    Ui(Ui&& other) noexcept;
    Ui& operator=(Ui&& other) noexcept;
    ~Ui();

    /// Call it once a tick, before the widgets. The input acts on those of the previous call: what the player saw.
    void begin(const Input& input, const UiDevices& devices = {});
    /// The same for widgets that are only shown, as before a scene's first tick.
    void begin();
    void draw(Canvas& canvas, float alpha = 1) const;

    /// Widgets go downwards from here.
    void column(Vec2 top_left, float width);
    /// A column with a background, which takes the pointer. With no height it fits its widgets.
    void panel(const Rect& area);
    /// The next `count` widgets share one line equally.
    void row(int count);
    void space(float height);

    void label(std::string_view text, const LabelOptions& options = {});
    /// A quiet name on the left, and its value on the right.
    void readout(std::string_view name, std::string_view value);
    /// `share` is from 0 to 1.
    void progress(float share, std::string_view text = {});

    /// True in the tick in which it is pressed.
    bool button(std::string_view label, const ButtonOptions& options = {});
    /// A button that is not drawn, anywhere on the screen. It takes no room in the column.
    Spot spot(std::string_view name, const Rect& area);
    /// These are true in a tick in which the player changes the value.
    bool toggle(std::string_view label, bool& value);
    bool slider(std::string_view label, float& value, const SliderOptions& options = {});
    bool slider(std::string_view label, int& value, const SliderOptions& options);
    /// One of a few names, stepped through in a ring.
    bool choice(std::string_view label, int& index, std::span<const std::string_view> names);
    /// `name` is not shown. Below zero, nothing is selected. Only the rows in view cost time.
    bool list(std::string_view name, int& selected, std::span<const std::string_view> items,
              const ListOptions& options = {});
    bool list(std::string_view name, int& selected, std::span<const std::string> items,
              const ListOptions& options = {});
    /// One line of UTF-8. `hint` shows while it is empty. Pass typing() to App::set_text_input().
    bool text_field(std::string_view hint, std::string& text, const TextFieldOptions& options = {});

    /// The game should ignore the pointer in this tick: it is over the Ui, or its press began there.
    bool takes_pointer() const;
    /// The game should ignore the keyboard in this tick: a text field has it, or had it until this tick's key.
    bool takes_keys() const;
    /// A text field is being edited.
    bool typing() const;
    /// Whether a panel or a widget is at this point.
    bool covers(Vec2 point) const;

    /// Counts the widgets that can have the focus, in the order declared.
    int focus() const;
    /// Takes effect at the next begin().
    void set_focus(int index);

    /// A game may change it between ticks.
    Theme& theme();
    /// The focus, presses, scrolling and caret.
    void hash(Hasher& hasher) const;

private:
    std::unique_ptr<UiState> state_;
};

}  // namespace dunlin
