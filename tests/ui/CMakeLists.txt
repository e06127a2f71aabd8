tiller_part(possible "controls screen tests" NEEDS tiller::imgui)
if(possible)
    tiller_add_test(ui SOURCES ../support/rig.cpp desk.cpp screen_test.cpp LIBRARIES tiller::imgui)
endif()
