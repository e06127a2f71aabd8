tiller_part(possible "netcode example" NEEDS PkgConfig::enet Python3::Interpreter)
if(NOT possible)
    return()
endif()

tiller_add_program(example-netcode SOURCES main.cpp link.cpp LIBRARIES PkgConfig::enet)

if(TILLER_BUILD_TESTS)
    add_test(NAME example.netcode COMMAND Python3::Interpreter "${CMAKE_CURRENT_SOURCE_DIR}/play_both.py"
                                          $<TARGET_FILE:example-netcode>)
    set_tests_properties(example.netcode PROPERTIES TIMEOUT 300 LABELS system)
    add_dependencies(system-tests example-netcode)
endif()
