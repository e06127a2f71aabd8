# Checks of the project as a whole: its layers, its manual and its CMake package.

tiller_part(possible "checks of the layers, the manual and the package" NEEDS Python3::Interpreter tiller-cli)
if(NOT possible)
    return()
endif()

set(adapters "")
foreach(adapter IN ITEMS sdl3 sdl2 glfw imgui)
    if(TARGET tiller::${adapter})
        string(APPEND adapters " ${adapter}")
    endif()
endforeach()

set(environment
    "TILLER=$<TARGET_FILE:tiller-cli>"
    "BUILD=${PROJECT_BINARY_DIR}"
    "ADAPTERS=${adapters}"
    "CXX=${CMAKE_CXX_COMPILER}"
    "CMAKE_GENERATOR=${CMAKE_GENERATOR}")

function(add_check name)
    add_test(NAME ${name} COMMAND Python3::Interpreter -B ${ARGN} WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
    set_tests_properties(${name} PROPERTIES LABELS project TIMEOUT 1200 ENVIRONMENT "${environment}")
endfunction()

add_check(layers layers.py)
add_check(manual manual.py)
if(TILLER_INSTALL)
    add_check(package.installed package.py Installed)
endif()
add_check(package.subdirectory package.py Subdirectory)
add_check(package.fetched package.py Fetched)
