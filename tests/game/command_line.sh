#!/usr/bin/env bash
# Usage: command_line.sh DEMO
# shellcheck source=tests/game/checks.sh
source "$(dirname "$0")/checks.sh"
demo=$1
cd "$work"

[[ $("$demo" --help) == *--board* ]] || fail "--help lacks the game's flags"
[[ $("$demo" --list-switches) == *$'\nframe-split '* ]] || fail "--list-switches lacks frame-split"

"$demo" --headless --size 320x200 --board 6x8 --frames 30 --stats stats.json --screenshot shot.png
expect_json stats.json '.frames == 30 and .ticks == 30 and .skipped == 0 and .draw_calls_max == 1'
expect_json stats.json '.texture_switches_max == 0 and .sprites_max > 48 and .game == {score: 0, outcome: "playing"}'
expect_json stats.json '(.state_hash | length) == 16 and .frame_ms.median <= .frame_ms.max'
[[ $(head -c 4 shot.png | tail -c 3) == PNG ]] || fail "the screenshot is no PNG"

mkdir empty
expect_failure 1 atlas.xml "$demo" --headless --frames 1 --assets empty
expect_failure 1 "no display" env -u DISPLAY -u WAYLAND_DISPLAY -u SDL_VIDEODRIVER XDG_RUNTIME_DIR="$work" "$demo" --frames 1
expect_failure 1 "the gl backend cannot start" env SDL_VIDEODRIVER=dummy "$demo" --backend gl --frames 1
expect_failure 1 "the sdl backend cannot start" env SDL_VIDEODRIVER=dummy "$demo" --backend sdl --frames 1
expect_failure 1 "cannot be written" "$demo" --headless --frames 1 --stats no/such/folder.json
expect_failure 2 "--board" "$demo" --board 0x9
expect_failure 2 "did you mean 'batching'" "$demo" --off bathing

SDL_VIDEODRIVER=dummy "$demo" --frames 2 --size 320x200 --stats stats.json
expect_json stats.json '.backend == "cpu"'
