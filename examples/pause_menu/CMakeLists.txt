# Builds main.cpp. The press that leaves the menu does not jump, and neither does one made in it.
tiller_add_small_game(pause-menu "jump\npaused\nback to the start\nresumed\njump\npaused\n")
