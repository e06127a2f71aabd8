# Builds main.cpp.
tiller_add_small_game(
    couch-coop
    "player 1 joined with Blue pad
player 2 joined with Keyboard
player 1 shouts
player 1 lost Blue pad
player 1 is back with Blue pad
player 1 shouts
player 2 left
everyone gathers
")
