#pragma once

#include "lab/scenery.hpp"

namespace demo::lab {

/// What an experiment is made from. All that it refers to outlives the experiment.
struct Kit {
    App& app;
    const Art& art;
    const Sprites& sprites;
    int load{};
    bool alone{true};  ///< False for one layer of the mixture, which leaves the ground to the lowest.

    /// A square world with `room` square units for each thing of the load, and more where it is shared.
    Rect world(float room) const {
        const float side = std::floor(std::sqrt(static_cast<float>(load) * room * (alone ? 1.0F : 4.0F)));
        return Rect::at({}, max({side, side}, {least_world_side, least_world_side}));
    }
};

/// The moment that a frame shows, and how much it is to show.
struct Moment {
    float seconds{};  ///< Of the game, since the experiment began.
    int load{};       ///< Differs from the Kit's only where the load is sought, and then the rules must not use it.
};

/// A workload that the lab shows and --compare measures. It is the same code with its switch on and off.
class Experiment {
public:
    Experiment() = default;
    Experiment(const Experiment&) = delete;
    Experiment& operator=(const Experiment&) = delete;
    virtual ~Experiment() = default;

    /// `seconds` is the game's time at the end of this tick.
    virtual void tick(float /*seconds*/) {}
    virtual void draw(Canvas& canvas, const Moment& moment) = 0;
    virtual void hash(Hasher& /*hasher*/) const {}

    /// For work that comes in bursts: begins one, without touching the rules.
    virtual void provoke() {}
    /// Whether a burst, or loading, is still under way.
    virtual bool busy() const { return false; }
    /// Waits for whatever is being loaded.
    virtual void finish_loading() {}
};

using Made = std::unique_ptr<Experiment>;

// swarms.cpp
Made make_murmuration(const Kit& kit);
Made make_shoal(const Kit& kit);
Made make_leaves(const Kit& kit);
Made make_aurora(const Kit& kit);
Made make_galaxy(const Kit& kit);
Made make_jellies(const Kit& kit);
Made make_lanterns(const Kit& kit);
Made make_still_lanterns(const Kit& kit);
Made make_lily_pads(const Kit& kit);
Made make_hares(const Kit& kit);
// crowds.cpp
Made make_mosaic(const Kit& kit);
Made make_crabs(const Kit& kit);
Made make_bullets(const Kit& kit);
Made make_touches(const Kit& kit);
// worlds.cpp
Made make_pines(const Kit& kit);
Made make_willows(const Kit& kit);
Made make_waders(const Kit& kit);
Made make_chart(const Kit& kit);
Made make_voyages(const Kit& kit);
// flat_scene.cpp
Made make_reed_beds(const Kit& kit);
// mixture.cpp
Made make_mixture(const Kit& kit);

}  // namespace demo::lab
