tiller_part(possible "ship tests" NEEDS tiller-ship-world)
if(possible)
    tiller_add_test(ship SOURCES ship_test.cpp LIBRARIES tiller-ship-world)
endif()
