add_library(tiller STATIC)
add_library(tiller::tiller ALIAS tiller)

target_compile_features(tiller PUBLIC cxx_std_20)
target_include_directories(
    tiller
    PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>" "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>"
    PRIVATE .)
# So that it can be linked into a game's shared library.
set_target_properties(tiller PROPERTIES POSITION_INDEPENDENT_CODE ON VISIBILITY_INLINES_HIDDEN ON)
tiller_warnings(tiller)

# Steps are the same bit for bit on every machine only if each operation is rounded as written, so the library
# overrides a game's fast-math flags and forbids fused multiply-add. It uses no RTTI, but leaves that flag to the game:
# UndefinedBehaviorSanitizer reports false errors where the two differ.
if(MSVC AND CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    target_compile_options(tiller PRIVATE /clang:-fno-fast-math /clang:-ffp-contract=off) # Its /fp:precise still fuses.
elseif(MSVC)
    target_compile_options(tiller PRIVATE /fp:precise)
else()
    target_compile_options(tiller PRIVATE -fno-fast-math -ffp-contract=off -fno-math-errno -fno-exceptions)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    target_compile_options(tiller PRIVATE -fno-semantic-interposition)
    # Most loops here go round once or twice, so padding before them costs more than it saves.
    target_compile_options(tiller PRIVATE -fno-align-loops -fno-align-jumps)
endif()

include(../cmake/Toml.cmake)

# A game's -O3 would make the library larger and slower to build, so where it optimises for speed these take its place.
tiller_optimize(for_speed -O2)
tiller_optimize(for_size -Os)

file(GLOB sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" */*.cpp)
set_target_properties(tiller PROPERTIES UNITY_BUILD OFF) # CMake's own unity files cannot have flags of their own.

# add_group(NAME OPTIONS PATTERN): the sources whose paths start with PATTERN, and that no earlier group has. They are
# compiled as one file, since most of the time for each would go on headers and templates that the others have too.
# Unoptimised, MinGW's assembler takes at most 10 MB of section names in one: `./dev cross windows-debug` tells.
function(add_group name options pattern)
    set(files ${sources})
    list(FILTER files INCLUDE REGEX "^(${pattern})")
    list(REMOVE_ITEM sources ${files})
    set(sources ${sources} PARENT_SCOPE)
    if(TILLER_UNITY_BUILD)
        list(TRANSFORM files REPLACE "(.+)" "#include \"${CMAKE_CURRENT_SOURCE_DIR}/\\1\"\n")
        list(JOIN files "" includes)
        set(files "${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp")
        file(CONFIGURE OUTPUT "${files}" CONTENT "${includes}")
    endif()
    target_sources(tiller PRIVATE ${files})
    set_source_files_properties(${files} PROPERTIES COMPILE_OPTIONS "${options}")
endfunction()

# What runs when something is loaded, changed or asked about.
add_group(rebind "${for_size}" "settings/|words/|bindings/|rebind/")
add_group(profile "${for_size}" "base/|fields/|profile/|compile/|device/(catalog|builtin_controls|device_names|layout)")
add_group(file "${for_size}" "file/")
set(seldom
    "trace/|log/|device/touch|reader/explain|evaluate/values_reload"
    "input/(input|core\\.|core_changes|core_commands|core_devices|context_stacks|sensor_demand)"
    "intake/(intake_snapshot|intake_conditions|calibrations|devices|known_devices|seats|lights|rumbler)")
list(JOIN seldom "|" seldom)
add_group(changes "${for_size}" "${seldom}")
# What runs in every frame.
add_group(replay "${for_speed}" "moves/|net/|replay/")
# GCC would guess that each observer is an empty one, and test for that first.
add_group(input "${for_speed};$<$<CXX_COMPILER_ID:GNU>:-fno-devirtualize-speculatively>" "intake/|input/")
add_group(evaluate "${for_speed}" ".")

set_source_files_properties(base/version.cpp "${CMAKE_CURRENT_BINARY_DIR}/profile.cpp"
                            PROPERTIES COMPILE_DEFINITIONS "TILLER_VERSION=\"${PROJECT_VERSION}\"")
if(TILLER_UNITY_BUILD AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    target_compile_options(tiller PRIVATE -Wno-subobject-linkage) # It takes the files of a group for headers.
endif()

# A game links only the functions that it calls. Emscripten and a release build of MSVC see to that themselves.
if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
    target_compile_options(tiller PRIVATE -ffunction-sections -fdata-sections)
    target_link_options(tiller INTERFACE $<$<CONFIG:Release,MinSizeRel,RelWithDebInfo>:LINKER:--gc-sections>)
endif()
