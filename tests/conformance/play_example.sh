#!/bin/sh
# Plays one of examples/platforms: Space must make it jump, and Escape must end it cleanly.
set -eu
export SDL_VIDEODRIVER=x11 XDG_SESSION_TYPE=x11
# Mesa's driver is unloaded with memory in hand, and leaves no name to suppress it by.
export ASAN_OPTIONS=detect_leaks=0

output=$(mktemp)
timeout 100 "$1" >"$output" &
game=$!
trap 'rm -f "$output"; kill "$game" 2>/dev/null || true' EXIT

# A key that comes before the window has the focus is lost, so this tries again for as long as the game runs.
until grep -q jump "$output"; do
    kill -0 "$game"
    xdotool key space sleep 0.2
done
xdotool key Escape
wait "$game"
