tiller_add_test(
    ui UNITY
    SOURCES ../support/allocations.cpp ../support/rig.cpp desk.cpp devices_test.cpp drawing_test.cpp
            layout_test.cpp making_it_yours_test.cpp screen_test.cpp
    LIBRARIES tiller::ui)

tiller_part(possible "own screen example's test" NEEDS own-screen)
if(possible)
    tiller_add_test(example.own-screen SOURCES own_screen_test.cpp LIBRARIES own-screen)
endif()
