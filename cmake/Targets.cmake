# How Tiller's own programs and adapters are declared.

# These reach only Tiller's own folders. Its sources are in UTF-8, and an unoptimised unity file can have more sections
# than Windows' older object format allows.
if(MSVC)
    add_compile_options(/utf-8 /bigobj)
elseif(MINGW)
    add_compile_options(-Wa,-mbig-obj)
endif()

# tiller_warnings(TARGET): the project's warnings. A game that builds Tiller as a subproject gets no warnings from it.
function(tiller_warnings target)
    if(NOT PROJECT_IS_TOP_LEVEL)
        set_target_properties(${target} PROPERTIES SYSTEM ON)
        target_compile_options(${target} PRIVATE -w)
    elseif(NOT MSVC)
        # Designated initialisers leave out the members that keep their defaults.
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
    endif()
endfunction()

# tiller_unity(TARGET): compiles its sources as one file, as most of the time for each would go on the same headers.
function(tiller_unity target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${TILLER_UNITY_BUILD} UNITY_BUILD_BATCH_SIZE 0)
    if(TILLER_UNITY_BUILD AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
        target_compile_options(${target} PRIVATE -Wno-subobject-linkage) # It takes those sources for headers.
    endif()
endfunction()

# tiller_optimize(RESULT FLAG): FLAG in the configurations that optimise for speed, and nothing in the others.
function(tiller_optimize result flag)
    set(options "")
    foreach(config IN ITEMS RELEASE RELWITHDEBINFO)
        if(NOT MSVC AND CMAKE_CXX_FLAGS_${config} MATCHES "-O[23]")
            list(APPEND options $<$<CONFIG:${config}>:${flag}>)
        endif()
    endforeach()
    set(${result} ${options} PARENT_SCOPE)
endfunction()

# tiller_add_program(NAME SOURCES file... [LIBRARIES target...]): bin/NAME, linked with the library. The target
# `programs` builds all but those of the tests.
function(tiller_add_program name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
    add_executable(${name} ${arg_SOURCES})
    target_link_libraries(${name} PRIVATE ${arg_LIBRARIES} tiller::tiller)
    tiller_warnings(${name})
    cmake_path(RELATIVE_PATH CMAKE_CURRENT_SOURCE_DIR BASE_DIRECTORY "${PROJECT_SOURCE_DIR}" OUTPUT_VARIABLE folder)
    if(NOT folder MATCHES "^tests/")
        add_dependencies(programs ${name})
    endif()
endfunction()

# tiller_add_adapter(NAME SOURCES file... NEEDS need... [USES part...] [LINK_OPTIONS option...]): tiller::NAME.
# USES names other parts of Tiller that come with it, such as `ui`.
#
# For a game, that is a list of sources which compile as part of the target that links it, and so against the game's
# own SDL, GLFW or ImGui. With TILLER_COMPILE_ADAPTERS, it is a library, compiled once against the targets in NEEDS.
function(tiller_add_adapter name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;NEEDS;USES;LINK_OPTIONS")
    list(TRANSFORM arg_USES PREPEND tiller-)

    set(sources tiller-${name}-sources)
    add_library(${sources} INTERFACE)
    set_target_properties(${sources} PROPERTIES EXPORT_NAME ${name})
    target_link_libraries(${sources} INTERFACE tiller::tiller)
    foreach(part IN LISTS arg_USES)
        if(TARGET ${part}-sources)
            set(part ${part}-sources)
        endif()
        target_link_libraries(${sources} INTERFACE ${part})
    endforeach()
    target_link_options(${sources} INTERFACE ${arg_LINK_OPTIONS})
    foreach(file IN LISTS arg_SOURCES)
        cmake_path(ABSOLUTE_PATH file NORMALIZE)
        cmake_path(RELATIVE_PATH file BASE_DIRECTORY "${PROJECT_SOURCE_DIR}" OUTPUT_VARIABLE in_project)
        target_sources(${sources} INTERFACE "$<BUILD_INTERFACE:${file}>"
                                            "$<INSTALL_INTERFACE:${CMAKE_INSTALL_DATADIR}/tiller/${in_project}>")
    endforeach()
    set_property(GLOBAL APPEND PROPERTY TILLER_ADAPTERS ${name})

    if(NOT TILLER_COMPILE_ADAPTERS)
        add_library(tiller::${name} ALIAS ${sources})
        return()
    endif()

    tiller_part(possible "tiller::${name}" NEEDS ${arg_NEEDS})
    if(NOT possible)
        return()
    endif()
    add_library(tiller-${name} STATIC ${arg_SOURCES})
    add_library(tiller::${name} ALIAS tiller-${name})
    target_link_libraries(tiller-${name} PUBLIC ${arg_USES} tiller::tiller)
    target_link_options(tiller-${name} INTERFACE ${arg_LINK_OPTIONS})
    tiller_warnings(tiller-${name})
    if(arg_SOURCES MATCHES ";") # There are several.
        tiller_unity(tiller-${name})
    endif()
    foreach(need IN LISTS arg_NEEDS)
        target_link_libraries(tiller-${name} PUBLIC $<TARGET_NAME_IF_EXISTS:${need}>)
    endforeach()
endfunction()

# tiller_add_folders(PATTERN...): adds each matching folder that has a CMakeLists.txt.
function(tiller_add_folders)
    foreach(pattern IN LISTS ARGN)
        file(GLOB lists CONFIGURE_DEPENDS "${pattern}/CMakeLists.txt")
        foreach(list IN LISTS lists)
            cmake_path(GET list PARENT_PATH folder)
            add_subdirectory("${folder}")
        endforeach()
    endforeach()
endfunction()
