#!/usr/bin/env bash
# Drives the real window with keys and the mouse, on a virtual display. Needs Xvfb, xdotool and a Vulkan driver,
# and to hear it PulseAudio, its ALSA plugin and sox.
# Usage: tests/window.sh PROGRAM
set -euo pipefail
program=$(realpath "$1")
recordings=$(realpath "$(dirname "$0")/sound")
scratch=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null || true; wait; rm -rf "$scratch"' EXIT
cd "$scratch"

Xvfb -displayfd 3 -fbdir . -screen 0 1600x1100x24 3>display 2>/dev/null &
until [ -s display ]; do sleep 0.1; done
DISPLAY=:$(cat display)
export DISPLAY XDG_DATA_HOME=$scratch/data
unset WAYLAND_DISPLAY
# The sound device is a server of our own, which is not there until it is started.
export HOME=$scratch XDG_RUNTIME_DIR=$scratch PULSE_SERVER=unix:$scratch/sound
echo 'pcm.!default { type pulse }' >.asoundrc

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
press b
drag 380 530 560 530
press ctrl+s ctrl+q
expect_clean_exit
# The stroke crosses x = 180 and is one cell deep. Which row it is in depends on the window's layout.
heights_across() { seq -f "$1,%g" 4 8 108 | xargs "$program" height ledge.ron | grep -cx 32 || true; }
[ "$(heights_across 180) $(heights_across 60)" = "1 0" ] || fail "the ledge is not as painted: $(cat ledge.ron)"

echo "At a scale factor of 2 the editor is as large, in points, as the screen allows; and F5 leaves no threads behind."
WINIT_X11_SCALE_FACTOR=2 launch edit ledge.ron
width() { xdotool getwindowgeometry --shell "$(xdotool getwindowfocus)" | grep -oP 'WIDTH=\K\d+'; }
[ "$(width)" = 1600 ] || fail "the window is $(width) px wide"
threads() { find "/proc/$game/task" -mindepth 1 -maxdepth 1 | wc -l; }
press F5 F5
after_one=$(threads)
press F5 F5 F5 F5 F5 F5
has_no_more_threads() { [ "$(threads)" -le "$after_one" ]; }
eventually has_no_more_threads || fail "there are $(threads) threads, against $after_one after the first F5"
press ctrl+q
expect_clean_exit

start_sound_server() {
    pulseaudio -n --exit-idle-time=-1 --load="module-null-sink sink_name=room norewinds=1" \
        --load="module-native-protocol-unix auth-anonymous=1 socket=$scratch/sound" 2>/dev/null &
    server=$!
    eventually pactl info >/dev/null 2>&1 || fail "the sound server did not start"
}
# Whether a pitch is loud in the next second of what reaches the device. Any keys that follow it are pressed.
hears() {
    parec --device=room.monitor --latency-msec=20 --format=s16le --rate=44100 --channels=1 >heard &
    sleep 0.4 && press "${@:2}" && sleep 0.3 && kill $! && wait $! 2>/dev/null
    sox -t s16 -r 44100 -c 1 heard -n sinc -t 50 "$(($1 - 60))-$(($1 + 60))" stat 2>&1 |
        awk '/^Maximum amplitude/ { loud = $3 > 0.08 } END { exit !loud }'
}

echo "Ogg music and a WAV effect reach the sound device."
cp "$recordings/22050-1.ogg" game/levels/tone.ogg
mkdir game/assets/sounds && cp "$recordings/22050-2.wav" game/assets/sounds/jump.wav
echo 'Stage(version: 1, size: (384, 24), start: (20, 12), music: "tone.ogg")' >game/levels/yard.ron
start_sound_server
launch play game/levels/yard.ron
eventually hears 500 || fail "the music was not heard"
! hears 750 || fail "the effect was heard before it was played"
eventually hears 750 z || fail "the effect was not heard"

echo "When the device goes the game says so once, and takes it up again when it returns."
kill "$server" && wait "$server"
sleep 3
start_sound_server
eventually hears 500 || fail "the music did not come back"
[ "$(wc -l <log) $(grep -c 'sound device has gone' log)" = "1 1" ] || fail "it did not say just that"
press Escape Up Return
expect_clean_exit
echo "A game is made from the editor's first screen, and a sound in its browser is heard."
launch edit
mouse mousemove 640 240 click 1
press m i n e Return
eventually test -f mine/assets/game.ron || fail "no game was made"
press ctrl+q
expect_clean_exit
mkdir mine/assets/sounds && cp "$recordings/22050-2.wav" mine/assets/sounds/beep.wav
(cd mine && "$program" check . >../log 2>&1) || fail "the new game does not pass its check"
launch edit mine/levels/alley.ron
mouse mousemove 28 316 click 1
mouse mousemove 42 382
plays_on_a_click() { (sleep 0.5 && xdotool click 1) & hears 750 Shift_L; }
eventually plays_on_a_click || fail "the sound was not heard"
press ctrl+q
expect_clean_exit
echo "8 passed, 0 failed"
