tiller_add_adapter(
    imgui
    SOURCES feed.cpp
            form.cpp
            keys.cpp
            controls/actions_page.cpp
            controls/calibration.cpp
            controls/canvas.cpp
            controls/dialogs.cpp
            controls/glyphs.cpp
            controls/help.cpp
            controls/keyboard_help.cpp
            controls/legend.cpp
            controls/levels.cpp
            controls/menu.cpp
            controls/naming.cpp
            controls/navigator.cpp
            controls/pad_help.cpp
            controls/pad_page.cpp
            controls/pad_picture.cpp
            controls/pad_setup_page.cpp
            controls/presets_page.cpp
            controls/screen.cpp
            controls/titles.cpp
            controls/trial.cpp
            controls/tuning_page.cpp
            controls/ui.cpp
            inspector/actions.cpp
            inspector/devices.cpp
            inspector/inspector.cpp
            inspector/timeline.cpp
            inspector/widgets.cpp
    NEEDS imgui::imgui)
if(TARGET tiller-imgui)
    tiller_unity(tiller-imgui)
endif()
