# Tests in browsers. `./dev web --test` installs what drives Chromium, and runs them.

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

# add_browser_test(NAME SCRIPT [LAUNCHER...])
function(add_browser_test name script)
    add_test(NAME ${name} COMMAND ${ARGN} node --test-reporter=spec ${script}
             WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
    set_tests_properties(${name} PROPERTIES TIMEOUT 600 LABELS browser ENVIRONMENT "BUILD_TREE=${PROJECT_BINARY_DIR}")
endfunction()

add_browser_test(conformance.web conformance.test.js)
add_browser_test(conformance.web.browser browser.test.js)
add_browser_test(playground playground.test.js)
add_browser_test(playground.editing playground_editing.test.js)
add_browser_test(playground.manual playground_manual.test.js)

# These two exist where their browsers do. They are no parts, as a contributor may do without.
find_program(SETXKBMAP setxkbmap)
find_program(FIREFOX NAMES firefox-esr firefox)
file(GLOB webkit_folders /usr/lib/*/webkit2gtk-4.1 /usr/lib/webkit2gtk-4.1 /usr/libexec/webkit2gtk-4.1)
find_program(WEBKIT MiniBrowser PATHS ${webkit_folders})
foreach(browser IN ITEMS firefox webkit)
    string(TOUPPER ${browser} program)
    if(${program} AND XVFB_RUN AND XDOTOOL AND SETXKBMAP)
        add_browser_test(conformance.${browser} windowed.test.js env BROWSER=${browser} "BROWSER_PROGRAM=${${program}}"
                         ${XVFB_RUN} -a -s "-screen 0 1280x900x24")
    endif()
endforeach()
