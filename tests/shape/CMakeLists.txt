tiller_add_test(
    shape UNITY
    SOURCES shaping_test.cpp filters_test.cpp through_input_test.cpp
    RAPIDCHECK properties_test.cpp
    LABELS core)

add_executable(test-shape-alone headers_alone.cpp)
target_include_directories(test-shape-alone PRIVATE "${PROJECT_SOURCE_DIR}/include")
tiller_warnings(test-shape-alone)
add_test(NAME shape.alone COMMAND test-shape-alone)

tiller_part(possible "tests of plot and diagnose" NEEDS tiller-cli Python3::Interpreter)
if(possible)
    add_test(NAME shape.commands COMMAND Python3::Interpreter "${CMAKE_CURRENT_SOURCE_DIR}/commands_test.py"
                                         $<TARGET_FILE:tiller-cli>)
    set_tests_properties(shape.commands PROPERTIES TIMEOUT 600)
endif()
