# How tests are declared.

find_package(GTest CONFIG QUIET)
find_package(rapidcheck CONFIG QUIET)

set(TILLER_PROPERTY_RUNS 100 CACHE STRING "How many random cases each property test tries")

# What the tests with each label need to have been built.
add_custom_target(core-tests)
add_custom_target(system-tests)

# Tests take far longer to optimise than to run.
if(NOT MSVC)
    set(tiller_test_options -O0 -ffp-contract=off)
endif()

# GoogleTest's headers, precompiled once for all tests.
if(TARGET GTest::gmock_main)
    file(CONFIGURE OUTPUT test-headers.cpp CONTENT "")
    add_library(test-headers OBJECT EXCLUDE_FROM_ALL "${PROJECT_BINARY_DIR}/test-headers.cpp")
    target_link_libraries(test-headers PRIVATE GTest::gmock_main)
    tiller_warnings(test-headers)
    target_compile_options(test-headers PRIVATE ${tiller_test_options})
    target_precompile_headers(test-headers PRIVATE <chrono> <span> <gmock/gmock.h>)
endif()

# tiller_add_test(NAME [UNITY] SOURCES file... [RAPIDCHECK file...] [LIBRARIES target...] [LABELS label...]
#                 [LAUNCHER word...])
#
# A GoogleTest program, bin/test-NAME, run from its source folder as the test NAME. It may include the library's
# private headers and those under tests/. Files that use RapidCheck are listed apart, as other platforms lack it.
# Labels: `core` tests also run on each platform of `./dev cross`; `system` tests also run against the system's own
# compiler and libraries. With UNITY the *_test.cpp files are compiled as one, so each needs a namespace of its own.
function(tiller_add_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg UNITY "" "SOURCES;RAPIDCHECK;LIBRARIES;LABELS;LAUNCHER")
    if(arg_RAPIDCHECK)
        tiller_part(with_properties "${name} property tests" NEEDS rapidcheck)
        if(with_properties)
            list(APPEND arg_SOURCES ${arg_RAPIDCHECK})
            list(APPEND arg_LIBRARIES rapidcheck)
        endif()
    endif()
    tiller_part(possible "${name} tests" NEEDS GTest::gmock_main)
    if(NOT possible OR NOT arg_SOURCES)
        return()
    endif()

    set(target test-${name})
    add_executable(${target} ${arg_SOURCES})
    target_link_libraries(${target} PRIVATE ${arg_LIBRARIES} tiller::tiller GTest::gmock_main)
    tiller_warnings(${target})
    target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}/src" "${PROJECT_SOURCE_DIR}/tests")
    target_compile_options(${target} PRIVATE ${tiller_test_options})
    if(arg_UNITY)
        tiller_unity(${target})
        list(FILTER arg_SOURCES EXCLUDE REGEX "_test\\.cpp$")
        set_source_files_properties(${arg_SOURCES} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    endif()
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
        # Where a library's flags do not suit the precompiled headers, GCC reads the plain ones.
        target_precompile_headers(${target} REUSE_FROM test-headers)
        set_target_properties(${target} PROPERTIES COMPILE_FLAGS -Wno-error=invalid-pch)
    endif()

    add_test(NAME ${name} COMMAND ${arg_LAUNCHER} ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:${target}>
             WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
    set_tests_properties(${name} PROPERTIES TIMEOUT 600 LABELS "${arg_LABELS}"
                         ENVIRONMENT "RC_PARAMS=seed=1 max_success=${TILLER_PROPERTY_RUNS}")
    foreach(label IN LISTS arg_LABELS)
        add_dependencies(${label}-tests ${target})
    endforeach()
endfunction()
