#pragma once

#include <dunlin/app/store.hpp>

#include "blocks/game.hpp"

/// Games that were left half-way, one of each mode, so that a quick game never costs the player a marathon.
namespace demo::blocks::saves {

/// The one that was played last. Any that no game could have made is moved to the save "blocks-refused".
std::optional<Game> latest(dunlin::Store& store);
bool has(dunlin::Store& store, BlocksMode mode);
/// Has latest() give the game of this mode, if there is one.
void make_latest(dunlin::Store& store, BlocksMode mode);
void keep(dunlin::Store& store, const Progress& progress);
void forget(dunlin::Store& store, BlocksMode mode);

}  // namespace demo::blocks::saves
