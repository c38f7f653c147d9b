#!/usr/bin/env bash
# --compare and its kin, as a user runs them, with no display. No check depends on how long anything took.
# shellcheck source=tests/game/checks.sh
source "$(dirname "$0")/../game/checks.sh"
demo=$1
unset DISPLAY WAYLAND_DISPLAY
quick=(--backend cpu --size 160x90 --seconds 0.1)

(($("$demo" --list-switches | wc -l) == 19)) || fail "there are not 19 switches"

"$demo" --compare batching,map-streaming,event-pool --json --csv "$work/a.csv" --chart "$work/a.svg" "${quick[@]}" \
    >"$work/a.json" 2>"$work/progress"
expect_json "$work/a.json" 'map(.switch) == ["batching", "map-streaming", "event-pool"]'
expect_json "$work/a.json" 'all(.backend == "cpu" and .on > 0 and .off > 0 and (.ratio * .on / .off - 1 | fabs) < 1e-4)'
expect_json "$work/a.json" '.[0].on_batches == 1 and .[0].off_batches > 1000'
expect_json "$work/a.json" '.[1].measure == "texture_mb" and .[1].verdict == "on is better"'
if grep -qa __asan_init "$demo"; then
    expect_json "$work/a.json" '.[2] | has("off_allocations") | not'
else
    expect_json "$work/a.json" '.[2].on_allocations == 0 and .[2].off_allocations > 100'
fi
grep -qF "[3/3] event-pool" "$work/progress" || fail "no progress was shown"
(($(wc -l <"$work/a.csv") == 4)) || fail "the CSV lacks rows"
grep -qF map-streaming "$work/a.svg" || fail "the chart lacks a bar"

"$demo" --compare=batching --control --json "${quick[@]}" >"$work/b.json" 2>/dev/null
expect_json "$work/b.json" '.[0].off_batches == 1'

"$demo" --compare culling,batching --ladder "${quick[@]}" >"$work/ladder" 2>/dev/null
[[ $(grep -oE 'all off|\+ [a-z]+' "$work/ladder" | paste -sd,) == "all off,+ batching,+ culling" ]] ||
    fail "the ladder is wrong: $(cat "$work/ladder")"

expect_failure 2 "did you mean 'culling'?" "$demo" --compare atlas,cullng
expect_failure 2 "did you mean 'sleep'?" "$demo" --experiment slep
expect_failure 2 "ends in .svg" "$demo" --compare --chart chart.gif
expect_failure 2 "goes with --compare" "$demo" --json
expect_failure 2 "is not one" "$demo" --compare everything --ladder
expect_failure 2 "only in the lab" "$demo" --compare bunny-mark
