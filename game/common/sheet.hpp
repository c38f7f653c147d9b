#pragma once

#include "common/screen.hpp"

namespace demo {

/// A panel with a heading, over the scene beneath. "back" closes it.
class Sheet : public Screen {
public:
    bool see_through() const final { return true; }

protected:
    /// `heading` is English.
    Sheet(Shell& shared, std::string_view heading, Vec2 size);

    bool read(const Tick& tick) override;
    void paint(Canvas& canvas) final;
    /// What lies on the panel, under the widgets.
    virtual void contents(Canvas& /*canvas*/) {}
    void close();
    /// Starts the panel's last line, with room for this many buttons.
    void footer(int buttons);

    static constexpr float margin = 36;
    const Rect panel;
    /// The part of the panel under the heading.
    const Rect inside;

private:
    std::string_view heading_;
};

}  // namespace demo
