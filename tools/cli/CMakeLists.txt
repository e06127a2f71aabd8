tiller_part(possible "tiller command" NEEDS CLI11::CLI11)
if(NOT possible)
    return()
endif()

tiller_add_program(tiller-cli SOURCES main.cpp check.cpp report.cpp run.cpp LIBRARIES CLI11::CLI11)
set_target_properties(tiller-cli PROPERTIES OUTPUT_NAME tiller)
target_sources(tiller-cli PRIVATE diagnose.cpp plot.cpp plot_picture.cpp stick_health.cpp svg.cpp)
