#!/usr/bin/env bash
# Records the replays that hold play to `sim::REVISION`. Run it after raising that.
set -euo pipefail
cd "$(dirname "$0")/../.."

for stage in street site docks factory train temple; do
    cargo run --quiet --release --no-default-features -- \
        run "$stage" --bot --players 2 --record "tests/replays/$stage.replay" --force >/dev/null
done
