target_sources(
    tiller-workbench
    PRIVATE course.cpp
            course_view.cpp
            curve_editor.cpp
            lab_scene.cpp
            sensors_view.cpp
            stick_view.cpp
            tuning.cpp
            tuning_panel.cpp)
target_link_libraries(tiller-workbench PRIVATE implot::implot)
