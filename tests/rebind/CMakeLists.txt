tiller_add_test(
    rebind
    SOURCES ../support/allocations.cpp ../support/rig.cpp capture_test.cpp rebinding_test.cpp settings_test.cpp
    RAPIDCHECK properties_test.cpp
    LABELS core)

if(UNIX AND NOT CMAKE_CROSSCOMPILING)
    tiller_add_test(settings-file SOURCES settings_file_test.cpp)
endif()
