tiller_add_adapter(
    imgui
    SOURCES feed.cpp
            keys.cpp
            inspector/actions.cpp
            inspector/devices.cpp
            inspector/inspector.cpp
            inspector/timeline.cpp
            inspector/widgets.cpp
    NEEDS imgui::imgui)
