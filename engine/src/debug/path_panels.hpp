#pragma once

#include "debug/path_editor.hpp"
#include "dunlin/ui/ui.hpp"

namespace dunlin {

/// The path debugger's widgets, and the playing of a search that they control.
class PathPanels {
public:
    PathPanels(NavGrid& grid, PathQuery& query, PathTrial& trial, PathEditor& editor)
        : grid_{grid}, query_{query}, trial_{trial}, editor_{editor} {}

    /// What the panels leave for the map.
    static Rect map_area(Vec2 screen_size);
    /// Declares the widgets, and brings the trial up to date with what they changed.
    void tick(Ui& ui, Vec2 screen_size, Duration period);
    void hash(Hasher& hasher) const { hasher.add(playing_, speed_, owed_nodes_); }

private:
    void settings(Ui& ui, Duration period);
    void tools(Ui& ui);
    void playback(Ui& ui, Duration period);
    void results(Ui& ui) const;

    NavGrid& grid_;
    PathQuery& query_;
    PathTrial& trial_;
    PathEditor& editor_;
    bool playing_{};
    int speed_{100};  ///< Nodes a second.
    double owed_nodes_{};
    Duration copy_notice_{};
};

}  // namespace dunlin
