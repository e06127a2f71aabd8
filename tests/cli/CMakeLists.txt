# The tiller command, as its users run it.

tiller_part(possible "tests of the tiller command" NEEDS Python3::Interpreter tiller-cli)
if(NOT possible)
    return()
endif()

tiller_add_program(write-reference SOURCES reference.cpp)
target_include_directories(write-reference PRIVATE "${PROJECT_SOURCE_DIR}/src")

foreach(name IN ITEMS commands limits)
    add_test(NAME cli.${name} COMMAND Python3::Interpreter -B ${name}.py WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
    set_tests_properties(
        cli.${name} PROPERTIES TIMEOUT 600
        ENVIRONMENT "TILLER=$<TARGET_FILE:tiller-cli>;WRITE_REFERENCE=$<TARGET_FILE:write-reference>")
endforeach()
