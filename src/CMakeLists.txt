add_library(tiller STATIC)
add_library(tiller::tiller ALIAS tiller)

target_compile_features(tiller PUBLIC cxx_std_20)
target_include_directories(
    tiller
    PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>" "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>"
    PRIVATE .)
# So that it can be linked into a game's shared library.
set_target_properties(tiller PROPERTIES POSITION_INDEPENDENT_CODE ON VISIBILITY_INLINES_HIDDEN ON)
set_source_files_properties(base/version.cpp PROPERTIES COMPILE_DEFINITIONS "TILLER_VERSION=\"${PROJECT_VERSION}\"")
tiller_warnings(tiller)

# Steps are the same bit for bit on every machine only if each operation is rounded as written, so the library
# overrides a game's fast-math flags and forbids fused multiply-add. It uses no RTTI, but leaves that flag to the game:
# UndefinedBehaviorSanitizer reports false errors where the two differ.
if(MSVC)
    target_compile_options(tiller PRIVATE /fp:precise $<$<CXX_COMPILER_ID:Clang>:/clang:-ffp-contract=off>)
else()
    target_compile_options(tiller PRIVATE -fno-fast-math -ffp-contract=off -fno-exceptions)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    target_compile_options(tiller PRIVATE -fno-semantic-interposition)
endif()

include(../cmake/Toml.cmake)

# Most of the time to compile a file goes on the standard headers, so each folder is compiled as one.
set_target_properties(tiller PROPERTIES UNITY_BUILD ${TILLER_UNITY_BUILD} UNITY_BUILD_MODE GROUP)
file(GLOB sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" */*.cpp)
target_sources(tiller PRIVATE ${sources})
foreach(file IN LISTS sources)
    cmake_path(GET file PARENT_PATH folder)
    set_source_files_properties("${file}" PROPERTIES UNITY_GROUP ${folder})
endforeach()
if(TILLER_UNITY_BUILD AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    target_compile_options(tiller PRIVATE -Wno-subobject-linkage) # It takes the files of a folder for headers.
endif()
