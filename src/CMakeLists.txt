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
# overrides a game's fast-math flags and forbids fused multiply-add.
if(MSVC)
    target_compile_options(tiller PRIVATE /fp:precise /GR-)
else()
    target_compile_options(tiller PRIVATE -fno-fast-math -ffp-contract=off -fno-exceptions -fno-rtti)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    target_compile_options(tiller PRIVATE -fno-semantic-interposition)
endif()

include(../cmake/Toml.cmake)

foreach(layer IN ITEMS fields shape device action rebind file)
    add_subdirectory(${layer})
endforeach()
tiller_precompile(tiller)
