#pragma once

#include "common/sheet.hpp"

namespace demo {

/// The table of keys and controller buttons, where the player changes them.
class ControlsSheet final : public Sheet {
public:
    explicit ControlsSheet(Shell& shared);

    void hash(Hasher& hasher) const override;

private:
    static constexpr int columns = 2 * KeyNames::slots_per_device;
    static constexpr int cells = columns * static_cast<int>(bindings.size());

    bool read(const Tick& tick) override;
    void widgets() override;
    void contents(Canvas& canvas) override;

    static Slot slot_of(int cell);
    Rect area_of(int cell) const;
    void listen(Input& input, const Slot& slot);
    void take(const Slot& slot, Control control);
    void draw_cell(Canvas& canvas, int cell) const;

    std::array<float, cells> lit_{};
    std::optional<int> listening_;
    int ticks_left_{};
    std::string news_;
};

}  // namespace demo
