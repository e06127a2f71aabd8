# Parts of the project that are built only where what they need is installed.

# tiller_part(RESULT TITLE NEEDS need...): sets RESULT if each need is a target or a true variable. Otherwise the part
# is reported as left out, which fails CI.
function(tiller_part result title)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "NEEDS")
    set(missing "")
    foreach(need IN LISTS arg_NEEDS)
        if(NOT TARGET ${need} AND NOT ${need})
            list(APPEND missing ${need})
        endif()
    endforeach()

    if(missing)
        list(JOIN missing ", " missing)
        set_property(GLOBAL APPEND_STRING PROPERTY TILLER_LEFT_OUT "${title}\tneeds ${missing}\n")
        set(${result} FALSE PARENT_SCOPE)
    else()
        set_property(GLOBAL APPEND_STRING PROPERTY TILLER_BUILT "${title}\n")
        set(${result} TRUE PARENT_SCOPE)
    endif()
endfunction()

# Prints what was left out, and writes both lists into the build tree for ./dev.
function(tiller_report_parts)
    get_property(built GLOBAL PROPERTY TILLER_BUILT)
    get_property(left_out GLOBAL PROPERTY TILLER_LEFT_OUT)
    file(WRITE "${PROJECT_BINARY_DIR}/parts-built.txt" "${built}")
    file(WRITE "${PROJECT_BINARY_DIR}/parts-left-out.txt" "${left_out}")
    if(left_out)
        string(REGEX REPLACE "([^\t]*)\t([^\n]*\n)" "     \\1: \\2" lines "${left_out}")
        message(STATUS "Left out of this build (docs/building.md says how to get each):\n${lines}")
    endif()
endfunction()
