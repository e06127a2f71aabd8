# The game itself, with no window and no graphics, so that tests can fly it.
add_library(tiller-ship-world STATIC course.cpp deck.cpp flight.cpp pilot.cpp ship.cpp world.cpp)
target_include_directories(tiller-ship-world PUBLIC ..)
target_link_libraries(tiller-ship-world PUBLIC tiller::tiller glm::glm)
tiller_warnings(tiller-ship-world)
tiller_unity(tiller-ship-world)
if(NOT MSVC)
    # Unoptimised GLM would take minutes over the pilots' thousands of test flights.
    target_compile_options(tiller-ship-world PRIVATE -O2)
endif()

target_sources(tiller-workbench PRIVATE hud.cpp models.cpp picture.cpp ship_scene.cpp)
target_link_libraries(tiller-workbench PRIVATE tiller-ship-world)
