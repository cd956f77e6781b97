#!/usr/bin/env bash
# Makes the recordings in this folder, with sox, oggenc and opusenc. Each has 500 Hz at half of full scale, and in stereo
# 750 Hz on the right. Both are whole numbers of cycles, so a loop of one is the same as a longer recording.
set -euo pipefail
cd "$(dirname "$0")"

tone() { # FILE SECONDS RATE CHANNELS [ENCODING...]
    sox -D -r "$3" -c "$4" -n "${@:5}" "$1" synth "$2" sine 500 sine 750 vol 0.5
}
ogg() { oggenc --quiet --serial 1 --quality 8 --output "$1" "$2" && rm "$2"; }

for rate in 8000 11025 22050 32000 44100 48000 96000; do
    for channels in 1 2; do
        tone "$rate-$channels.wav" 0.04 $rate $channels -b 16
        tone long.wav 0.2 $rate $channels -b 16 && ogg "$rate-$channels.ogg" long.wav
    done
done
# These two have several Ogg pages, and the others one.
for rate in 22050 48000; do
    tone long.wav 2.2 $rate 2 -b 16 && ogg "$rate-2-long.ogg" long.wav
done
opusenc --quiet --serial 1 --padding 0 8000-1.wav unplayable.opus
tone 22050-2-8-bit.wav 0.04 22050 2 -b 8
tone 22050-2-24-bit.wav 0.04 22050 2 -b 24
tone 22050-2-32-bit.wav 0.04 22050 2 -b 32
tone 22050-2-float.wav 0.04 22050 2 -e floating-point -b 32
tone 22050-1-a-law.wav 0.04 22050 1 -e a-law
tone 22050-1-mu-law.wav 0.04 22050 1 -e mu-law
tone padded-ima-adpcm.wav 0.2 22050 1 -e ima-adpcm
tone padded-ms-adpcm.wav 0.2 22050 1 -e ms-adpcm
# In 5.1, with the tone on the centre channel alone.
centre() { sox -D -r 22050 -c 1 -n -b 16 -c 6 "$1" synth "$2" sine 500 vol 0.7071 remix 0 0 1 0 0 0; }
centre 22050-6.wav 0.04
centre long.wav 0.2 && ogg 22050-6.ogg long.wav
