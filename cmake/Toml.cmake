# Gives the library toml++. Only its headers are used, so it appears in neither the link line nor the installed package.

find_path(TILLER_TOML_INCLUDE_DIR toml++/toml.h DOC "The folder that holds toml++/toml.h; fetched if there is none")
if(TILLER_TOML_INCLUDE_DIR)
    set(toml_headers "${TILLER_TOML_INCLUDE_DIR}")
else()
    include(FetchContent)
    # The headers' folder has no CMakeLists.txt, so none of toml++'s targets enter the game's build.
    FetchContent_Declare(
        tomlplusplus
        GIT_REPOSITORY https://github.com/marzer/tomlplusplus.git
        GIT_TAG v3.3.0
        SOURCE_SUBDIR include)
    FetchContent_MakeAvailable(tomlplusplus)
    set(toml_headers "${tomlplusplus_SOURCE_DIR}/include")
endif()

target_include_directories(tiller SYSTEM PRIVATE "${toml_headers}")
target_compile_definitions(tiller PRIVATE TOML_EXCEPTIONS=0)
