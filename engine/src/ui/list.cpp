#include "core/numbers.hpp"
#include "ui/state.hpp"

namespace dunlin {
namespace {

// A drag on the scroll bar crosses the whole list; elsewhere the rows follow the finger.
constexpr float scroll_bar_reach = 24;

void scroll_by_pointer(const UiState& state, Widget& list) {
    const float row = state.theme.row_height;
    if (state.requests.wheeled == list.id) list.scroll -= state.requests.wheel * row;
    const Press* press = state.press_on(list);
    if (press == nullptr) return;
    if (list.content > list.area.height && press->start.x > list.area.right() - scroll_bar_reach) {
        list.scroll = (press->position.y - list.area.y) / list.area.height * list.content - list.area.height / 2;
    } else if (press->strayed) {
        list.scroll -= state.requests.dragged_down;
    } else if (state.requests.activated == list.id) {
        const int tapped = floor_to_int((press->position.y - list.area.y + list.scroll) / row);
        if (tapped >= 0 && tapped < list.count) list.selected = tapped;
    }
}

template <typename Item>
bool add_list(UiState& state, std::string_view name, int& selected, std::span<const Item> items, int rows) {
    const float row = state.theme.row_height;
    Widget& list = state.add_control(Widget::Kind::list, name, row * static_cast<float>(std::max(rows, 1)));
    const Widget* earlier = state.previous.find(list.id);
    list.count = static_cast<int>(items.size());
    list.content = row * static_cast<float>(list.count);
    list.selected = selected;
    list.scroll = earlier != nullptr ? earlier->scroll : 0;

    scroll_by_pointer(state, list);
    if (const int way = state.step_for(list).y; way != 0 && list.count > 0)
        list.selected = std::clamp(std::clamp(list.selected, -1, list.count) + way, 0, list.count - 1);
    if (earlier == nullptr || earlier->selected != list.selected) {
        const float top = row * static_cast<float>(list.selected);
        list.scroll = std::min(std::max(list.scroll, top + row - list.area.height), top);
    }
    list.scroll = up_to(list.scroll, up_to(list.content - list.area.height, 1e30F));

    const Widget box = list;
    const int end = std::min(box.count, ceil_to_int((box.scroll + box.area.height) / row));
    for (int i = std::max(floor_to_int(box.scroll / row), 0); i < end; ++i) {
        const float top = box.area.y + (row * static_cast<float>(i) - box.scroll);
        state.widgets.all.push_back({.kind = Widget::Kind::list_row,
                                     .area = {box.area.x, top, box.area.width, row},
                                     .label = state.widgets.keep(items[i]),
                                     .on = i == box.selected});
    }
    const bool changed = selected != box.selected;
    selected = box.selected;
    return changed;
}

}  // namespace

bool Ui::list(std::string_view name, int& selected, std::span<const std::string_view> items,
              const ListOptions& options) {
    return add_list(*state_, name, selected, items, options.rows);
}

bool Ui::list(std::string_view name, int& selected, std::span<const std::string> items, const ListOptions& options) {
    return add_list(*state_, name, selected, items, options.rows);
}

}  // namespace dunlin
