# Builds main.cpp.
tiller_add_small_game(
    couch-coop
    "player 1 shouts
friends may join
player 2 joined with Keyboard
player 2 shouts
player 1 should charge Blue pad
player 1 lost Blue pad
player 1 is back with Blue pad
everyone gathers
player 1 plays alone
player 2 left
player 1 shouts
")
