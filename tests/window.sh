#!/usr/bin/env bash
# Drives the real window with keys and the mouse, on a virtual display. Needs Xvfb, xdotool and a Vulkan driver.
# Usage: tests/window.sh PROGRAM
set -euo pipefail
program=$(realpath "$1")
scratch=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null || true; wait; rm -rf "$scratch"' EXIT
cd "$scratch"

Xvfb -displayfd 3 -fbdir . -screen 0 1280x800x24 3>display 2>/dev/null &
until [ -s display ]; do sleep 0.1; done
DISPLAY=:$(cat display)
export DISPLAY XDG_DATA_HOME=$scratch/data
unset WAYLAND_DISPLAY

fail() { echo "window test failed: $1" >&2; cat log >&2; exit 1; }
press() { for key in "$@"; do xdotool key "$key"; sleep 0.3; done; }
hold() { xdotool keydown "$1"; sleep "$2"; xdotool keyup "$1"; }
mouse() { xdotool "$@"; sleep 0.3; }
drag() { mouse mousemove "$1" "$2"; mouse mousedown 1; mouse mousemove "$3" "$4"; mouse mouseup 1; }
snap() { cp Xvfb_screen0 "$1"; }
changed_since() { (cmp -l "$1" Xvfb_screen0 || true) | wc -l; }

# Tries a command until it succeeds, for up to a minute.
eventually() {
    local until=$((SECONDS + 60))
    until "$@"; do [ $SECONDS -lt $until ] || return 1; sleep 0.2; done
}

has_drawn() { [ "$(changed_since blank)" -gt 500000 ]; }
launch() {
    snap blank
    "$program" "$@" >log 2>&1 &
    game=$!
    eventually has_drawn || fail "nothing was drawn"
    xdotool windowfocus --sync "$(xdotool search --onlyvisible --class ledgebrawl | head -n 1)"
    sleep 0.5
}

has_ended() { ! kill -0 "$game" 2>/dev/null; }
expect_clean_exit() {
    eventually has_ended || fail "it did not quit"
    wait "$game" || fail "it ended with status $?"
}

echo "The arrow keys scroll a stage."
launch play tour --record walk.replay
snap start
sleep 1
idle=$(changed_since start)
hold Right 3
moved=$(changed_since start)
[ "$moved" -gt $((idle * 5 + 300000)) ] || fail "$moved bytes of the picture changed, against $idle when idle"
press Escape Up Return
expect_clean_exit

echo "What was played in the window replays without one."
env -u DISPLAY "$program" replay walk.replay >end 2>log || fail "the replay did not verify"
ticks=$(grep -oP '^\{"tick":\K\d+' end)
"$program" run tour --ticks "$ticks" >unplayed
[ "$(grep -oP '"camera":\[\K\d+' end)" -gt "$(grep -oP '"camera":\[\K\d+' unplayed)" ] ||
    fail "the replay does not hold the walk"

echo "A game is played from its title, through a stage and its results, to the score table."
mkdir -p game/assets game/levels
echo 'Game(version: 1, title: "Trial", stages: [(stage: "yard")])' >game/assets/game.ron
echo 'Stage(version: 1, size: (384, 24), start: (20, 12), kinds: {"thug": (extends: "thug", health: 4)},
    waves: [(enemies: [(kind: "thug")])])' >game/levels/yard.ron
launch play game
press Return Return
# Punch also confirms, so it beats the thug, leaves the results and enters initials.
has_scored() { press x; grep -qs "cleared: 1" data/ledgebrawl/trial-*/scores.ron; }
eventually has_scored || fail "no score was saved"
press Return Up Return
expect_clean_exit

echo "A ledge is painted with the mouse, saved, and read back."
launch edit ledge.ron
drag 380 515 560 515
press ctrl+s ctrl+q
expect_clean_exit
# The stroke crosses x = 180 and is one cell deep. Which row it is in depends on the window's layout.
heights_across() { "$program" height ledge.ron $(seq -f "$1,%g" 4 8 108) | grep -cx 32 || true; }
[ "$(heights_across 180) $(heights_across 60)" = "1 0" ] || fail "the ledge is not as painted: $(cat ledge.ron)"
echo "4 passed, 0 failed"
