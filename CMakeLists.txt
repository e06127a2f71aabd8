cmake_minimum_required(VERSION 3.21...4.4)
project(
    tiller
    VERSION 0.2.0
    DESCRIPTION "Input for games: actions from keys, mice, pads and touch"
    LANGUAGES CXX)

include(CMakeDependentOption)
cmake_dependent_option(TILLER_BUILD_TOOLS "Build the tiller command, the workbench, the examples and the benchmark" ON
                       PROJECT_IS_TOP_LEVEL OFF)
cmake_dependent_option(TILLER_BUILD_TESTS "Build the tests" ON TILLER_BUILD_TOOLS OFF)
option(TILLER_UNITY_BUILD "Compile the library as a few files and each tool as one, which is quicker from scratch" ON)
cmake_dependent_option(TILLER_BUILD_C_SHARED "Offer the C API as a shared library too" ON "NOT EMSCRIPTEN" OFF)
cmake_dependent_option(TILLER_COMPILE_ADAPTERS "Compile the adapters whose libraries are found, to install for pkg-config"
                       OFF "NOT TILLER_BUILD_TOOLS" ON)
option(TILLER_INSTALL "Install the library and its CMake package" ${PROJECT_IS_TOP_LEVEL})

set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

if(TILLER_INSTALL)
    include(GNUInstallDirs)
endif()
include(cmake/Targets.cmake)
include(cmake/Parts.cmake)

if(TILLER_BUILD_TOOLS)
    set(CMAKE_CXX_STANDARD 20)
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
    add_custom_target(programs DEPENDS tiller)
endif()
if(TILLER_COMPILE_ADAPTERS)
    include(cmake/Dependencies.cmake)
endif()
if(TILLER_BUILD_TESTS)
    enable_testing()
    include(cmake/Tests.cmake)
endif()

add_subdirectory(src)
add_subdirectory(backends)
add_subdirectory(ui)
add_subdirectory(capi)
if(TILLER_BUILD_TOOLS)
    tiller_add_folders(tools/cli tools/playground tools/workbench examples bench)
endif()
if(TILLER_BUILD_TESTS)
    add_subdirectory(tests)
endif()

if(TILLER_INSTALL)
    include(cmake/Package.cmake)
endif()
if(TILLER_COMPILE_ADAPTERS)
    tiller_report_parts()
endif()
