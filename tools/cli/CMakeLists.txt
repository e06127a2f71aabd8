tiller_part(possible "tiller command" NEEDS CLI11::CLI11)
if(NOT possible)
    return()
endif()

tiller_add_program(
    tiller-cli
    SOURCES check.cpp
            controls.cpp
            diagnose.cpp
            main.cpp
            plot.cpp
            plot_picture.cpp
            report.cpp
            run.cpp
            stick_health.cpp
            stillness.cpp
            svg.cpp
    LIBRARIES CLI11::CLI11)
tiller_unity(tiller-cli)
tiller_optimize(lightly -O1) # Its time goes on the library. More would only make it slow to build.
target_compile_options(tiller-cli PRIVATE ${lightly})
set_target_properties(tiller-cli PROPERTIES OUTPUT_NAME tiller)
