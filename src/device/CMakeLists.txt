target_sources(
    tiller
    PRIVATE builtin_controls.cpp
            catalog.cpp
            layout.cpp
            touch_tracker.cpp)
