tiller_part(possible "ImGui tests" NEEDS tiller::imgui)
if(possible)
    tiller_add_test(imgui UNITY SOURCES feed_test.cpp inspector_test.cpp screens_test.cpp LIBRARIES tiller::imgui)
endif()
