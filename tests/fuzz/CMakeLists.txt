# libFuzzer targets. `./dev fuzz` builds them, with Clang, in a tree of their own.
if(NOT TILLER_FUZZ)
    return()
endif()

foreach(name IN ITEMS c_api events profile settings steps trace)
    add_executable(fuzz-${name} ${name}.cpp)
    target_link_libraries(fuzz-${name} PRIVATE tiller::tiller)
    target_include_directories(fuzz-${name} PRIVATE "${PROJECT_SOURCE_DIR}/src" "${PROJECT_SOURCE_DIR}/tests")
    target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
    tiller_warnings(fuzz-${name})
endforeach()
target_link_libraries(fuzz-c_api PRIVATE tiller::c)
