add_library(tiller STATIC version.cpp)
add_library(tiller::tiller ALIAS tiller)

target_compile_features(tiller PUBLIC cxx_std_20)
target_include_directories(
    tiller
    PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>" "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>"
    PRIVATE .)
# So that it can be linked into a game's shared library.
set_target_properties(tiller PROPERTIES POSITION_INDEPENDENT_CODE ON VISIBILITY_INLINES_HIDDEN ON)
set_source_files_properties(version.cpp PROPERTIES COMPILE_DEFINITIONS "TILLER_VERSION=\"${PROJECT_VERSION}\"")
tiller_warnings(tiller)

# Steps are the same bit for bit on every machine only if each operation is rounded as written, so the library
# overrides a game's fast-math flags and forbids fused multiply-add. It uses no RTTI, but leaves that flag to the game:
# UndefinedBehaviorSanitizer reports false errors where the two differ.
if(MSVC)
    target_compile_options(tiller PRIVATE /fp:precise)
else()
    target_compile_options(tiller PRIVATE -fno-fast-math -ffp-contract=off -fno-exceptions)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    target_compile_options(tiller PRIVATE -fno-semantic-interposition)
endif()

include(../cmake/Toml.cmake)

foreach(layer IN ITEMS fields shape device action rebind file)
    add_subdirectory(${layer})
endforeach()

# Most of the time to compile a file goes on the standard headers, so each layer is compiled as one. Left apart are the
# files whose hot functions would inline all the rest (see device/hot.hpp), and the one that includes toml++.
set_target_properties(tiller PROPERTIES UNITY_BUILD ${TILLER_UNITY_BUILD} UNITY_BUILD_MODE GROUP)
if(TILLER_UNITY_BUILD AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    target_compile_options(tiller PRIVATE -Wno-subobject-linkage) # It takes the files of a layer for headers.
endif()
get_target_property(sources tiller SOURCES)
foreach(file IN LISTS sources)
    if(NOT file MATCHES "/(core|cursor|input|step_builder|values|toml_parser)\\.cpp$" AND file MATCHES "([a-z]+)/[a-z_]+\\.cpp$")
        set_source_files_properties("${file}" PROPERTIES UNITY_GROUP ${CMAKE_MATCH_1})
    endif()
endforeach()
