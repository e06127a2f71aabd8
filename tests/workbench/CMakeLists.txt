tiller_part(possible "workbench tests" NEEDS tiller-workbench XVFB_RUN XDOTOOL)
if(NOT possible)
    return()
endif()

tiller_add_test(
    workbench UNITY
    SOURCES harness.cpp
            controls_test.cpp
            fly_test.cpp
            lab_test.cpp
            ship_test.cpp
            ../../tools/workbench/lab/course.cpp
    LIBRARIES SDL3::SDL3 glm::glm
    LAUNCHER ${XVFB_RUN} -a -s "-screen 0 1920x1080x24 -noreset")
if(TARGET test-workbench)
    target_include_directories(test-workbench PRIVATE ../../tools/workbench)
    add_dependencies(test-workbench tiller-workbench)
    # Mesa's driver is unloaded with memory in hand, and leaves no name to suppress it by.
    set_property(TEST workbench APPEND PROPERTY ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)
    set_tests_properties(workbench PROPERTIES TIMEOUT 1200 COST 100) # The longest test starts first.
    target_compile_definitions(
        test-workbench PRIVATE WORKBENCH_PROGRAM="$<TARGET_FILE:tiller-workbench>" XDOTOOL_PROGRAM="${XDOTOOL}"
                               WORKBENCH_FOLDER="${PROJECT_SOURCE_DIR}/tools/workbench")
endif()
