#pragma once

#include <dunlin/asset/assets.hpp>

#include "bullets/pilot.hpp"

namespace demo::bullets {

inline PatternBook load_book(const std::string& first_folder = DUNLIN_ASSETS) {
    return PatternBook{dunlin::Assets{{.folders = {first_folder, DUNLIN_ASSETS}}}};
}

inline std::uint64_t hash_of(const Battle& battle) { return dunlin::Hasher{}.add(battle).value(); }

/// The bot flies until `done()` or the end of the battle, with no bombs, so that it has to dodge everything.
template <typename Done>
void dodge_until(Battle& battle, Done done) {
    while (battle.outcome() == Outcome::playing && !done()) {
        Helm helm = choose_maneuver(battle).helm();
        helm.bombing = false;
        battle.step(helm);
    }
}

}  // namespace demo::bullets
