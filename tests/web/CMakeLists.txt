# Tests in headless Chromium. `./dev web --test` installs what drives it, and runs them.

tiller_part(possible "conformance.web" NEEDS tiller::web)
if(NOT possible)
    return()
endif()

tiller_add_program(web-rig SOURCES rig.cpp LIBRARIES tiller::web embind)
target_link_options(web-rig PRIVATE --no-entry -sEXPORT_ES6 -sENVIRONMENT=web)
target_compile_options(web-rig PRIVATE -O0)
configure_file(rig.html "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/rig.html" COPYONLY)
add_custom_target(browser-tests)
add_dependencies(browser-tests web-rig playground example-web)

function(add_browser_test name script)
    add_test(NAME ${name} COMMAND node --test-reporter=spec ${script} WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
    set_tests_properties(${name} PROPERTIES TIMEOUT 600 LABELS browser ENVIRONMENT "BUILD_TREE=${PROJECT_BINARY_DIR}")
endfunction()

add_browser_test(conformance.web conformance.test.js)
add_browser_test(conformance.web.browser browser.test.js)
add_browser_test(playground playground.test.js)
add_browser_test(playground.editing playground_editing.test.js)
add_browser_test(playground.manual playground_manual.test.js)
