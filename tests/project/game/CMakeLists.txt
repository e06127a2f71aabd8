# Someone else's game. package.py copies it out of the checkout and builds it in each of three ways.
cmake_minimum_required(VERSION 3.21)
project(game LANGUAGES CXX)

if(TILLER_FOLDER)
    add_subdirectory("${TILLER_FOLDER}" tiller)
elseif(TILLER_URL)
    include(FetchContent)
    FetchContent_Declare(tiller GIT_REPOSITORY "${TILLER_URL}" GIT_TAG main)
    FetchContent_MakeAvailable(tiller)
else()
    find_package(tiller 0.1 REQUIRED COMPONENTS ${ADAPTERS}) # As a game written for 0.1 does.
endif()

add_executable(game game.cpp)
target_link_libraries(game PRIVATE tiller::tiller)

# It shows what the game's flags would be without Tiller.
add_executable(control EXCLUDE_FROM_ALL game.cpp)

if("sdl3" IN_LIST ADAPTERS)
    find_package(SDL3 REQUIRED)
    add_executable(game-sdl3 sdl3_game.cpp)
    target_link_libraries(game-sdl3 PRIVATE tiller::sdl3 SDL3::SDL3)
endif()

# These use nothing of their adapters, but compile and link every file of them, and of their C API.
function(add_game_with adapter package library)
    if(adapter IN_LIST ADAPTERS)
        find_package(${package} REQUIRED)
        add_executable(game-${adapter} game.cpp)
        target_link_libraries(game-${adapter} PRIVATE tiller::${adapter} $<TARGET_NAME_IF_EXISTS:tiller::c_${adapter}> ${library})
    endif()
endfunction()
add_game_with(sdl2 SDL2 SDL2::SDL2)
add_game_with(glfw glfw3 glfw)
add_game_with(imgui imgui imgui::imgui)
# SDL3 has been found above.
add_game_with(sdl3_painter Freetype "Freetype::Freetype;SDL3::SDL3")
