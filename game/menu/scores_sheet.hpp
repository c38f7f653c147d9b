#pragma once

#include "common/high_scores.hpp"
#include "common/sheet.hpp"
#include "common/tabs.hpp"

namespace demo {

/// The best ten of each table.
class ScoresSheet final : public Sheet {
public:
    explicit ScoresSheet(Shell& shared);

    /// The table that is open.
    const std::vector<HighScore>& scores() const { return tables_.at(tabs_.chosen()); }

private:
    void widgets() override;
    void contents(Canvas& canvas) override;
    void draw_row(Canvas& canvas, const Rect& area, std::size_t index) const;

    Tabs tabs_;
    std::vector<std::vector<HighScore>> tables_;
};

}  // namespace demo
