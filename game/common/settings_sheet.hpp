#pragma once

#include "common/sheet.hpp"

namespace demo {

class SettingsSheet final : public Sheet {
public:
    explicit SettingsSheet(Shell& shared);

private:
    void widgets() override;
    bool volume(std::string_view label, int& percent);
    bool frame_cap();
    bool language();

    Settings wanted_;
};

}  // namespace demo
