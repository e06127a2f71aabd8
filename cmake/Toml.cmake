# Gives the library toml++. Only its headers are used, so it appears in neither the link line nor the installed package.

find_path(TILLER_TOML_INCLUDE_DIR toml++/toml.h CMAKE_FIND_ROOT_PATH_BOTH
          DOC "The folder that holds toml++/toml.h; toml++ is fetched if that is not 3.3.0")
# One version only: src/file/toml_parser.cpp works round its faults and rewords its messages.
set(toml_version "")
if(EXISTS "${TILLER_TOML_INCLUDE_DIR}/toml++/impl/version.h")
    file(STRINGS "${TILLER_TOML_INCLUDE_DIR}/toml++/impl/version.h" toml_version REGEX "^#define TOML_LIB_")
endif()
if(toml_version MATCHES "MAJOR 3;.*MINOR 3;.*PATCH 0$")
    set(toml_headers "${TILLER_TOML_INCLUDE_DIR}")
else()
    message(STATUS "Tiller: toml++ 3.3.0 is not installed, so it is fetched")
    include(FetchContent)
    # The headers' folder has no CMakeLists.txt, so none of toml++'s targets enter the game's build.
    FetchContent_Declare(
        tomlplusplus
        GIT_REPOSITORY https://github.com/marzer/tomlplusplus.git
        GIT_TAG c635f218c0aefc801d9748841930365e54fe3089 # v3.3.0
        GIT_SUBMODULES ""
        SOURCE_SUBDIR include)
    FetchContent_MakeAvailable(tomlplusplus)
    set(toml_headers "${tomlplusplus_SOURCE_DIR}/include")
endif()

# A copy, so that a cross compiler can use the host's toml++ without seeing the host's other headers.
file(COPY "${toml_headers}/toml++/" DESTINATION "${PROJECT_BINARY_DIR}/toml/toml++")
target_include_directories(tiller SYSTEM PRIVATE "${PROJECT_BINARY_DIR}/toml")
# The namespace is renamed so that a game may link another version of toml++.
target_compile_definitions(tiller PRIVATE TOML_EXCEPTIONS=0 toml=tiller_toml)
