#include "dunlin/core/text.hpp"
#include "ui/state.hpp"
#include "ui/utf8.hpp"

namespace dunlin {
namespace {

bool edit(std::string& text, std::size_t& caret, const Input& input, int max_characters) {
    // The game may have changed the text since the last tick.
    caret = character_start(text, caret);
    const auto room = max_characters - std::ranges::count_if(text, [](char b) { return !continues_character(b); });
    const std::string_view typed = first_characters(input.text(), room > 0 ? static_cast<std::size_t>(room) : 0);
    text.insert(caret, typed);
    caret += typed.size();

    if (input.repeated(Key::left)) caret = character_before(text, caret);
    if (input.repeated(Key::right)) caret = character_after(text, caret);
    if (input.pressed(Key::home)) caret = 0;
    if (input.pressed(Key::end)) caret = text.size();

    const std::size_t erased_end = input.repeated(Key::del) ? character_after(text, caret) : caret;
    if (input.repeated(Key::backspace)) caret = character_before(text, caret);
    text.erase(caret, erased_end - caret);
    return !typed.empty() || erased_end != caret;
}

}  // namespace

bool Ui::text_field(std::string_view hint, std::string& text, const TextFieldOptions& options) {
    UiState& state = *state_;
    Widget& widget = state.add_control(Widget::Kind::text_field, hint, state.theme.row_height);
    bool changed = false;
    if (state.requests.activated == widget.id) {
        state.editing = widget.id;
        state.caret = text.size();
    } else if (state.requests.keys_taken && state.focus == widget.id && !state.requests.held) {
        changed = edit(text, state.caret, *state.input, options.max_characters);
    }
    widget.value = state.widgets.keep(text);
    return changed;
}

}  // namespace dunlin
