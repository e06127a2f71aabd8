# tiller::c: the C API, over the library and its UI. tiller::c_shared is the same code as a shared library.
add_library(tiller-c STATIC call.cpp input.cpp players.cpp pump.cpp step.cpp controls.cpp rebinding.cpp draw.cpp screen.cpp)
add_library(tiller::c ALIAS tiller-c)
target_link_libraries(tiller-c PUBLIC tiller::ui)
set_target_properties(tiller-c PROPERTIES EXPORT_NAME c POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET default
                                          VISIBILITY_INLINES_HIDDEN ON)
tiller_warnings(tiller-c)

# In three pieces, so that a game links the settings and the UI only if it uses them.
tiller_unity(tiller-c)
set_target_properties(tiller-c PROPERTIES UNITY_BUILD_MODE GROUP)
set_source_files_properties(call.cpp input.cpp players.cpp pump.cpp step.cpp PROPERTIES UNITY_GROUP input)
set_source_files_properties(controls.cpp rebinding.cpp PROPERTIES UNITY_GROUP controls)
set_source_files_properties(draw.cpp screen.cpp PROPERTIES UNITY_GROUP ui)

# The functions that tiller/tiller.h declares.
file(GLOB headers "${PROJECT_SOURCE_DIR}/include/tiller/c/*.h")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${headers})
set(functions "")
foreach(header IN LISTS headers)
    file(READ "${header}" text)
    string(REGEX MATCHALL "\n[a-zA-Z][a-zA-Z0-9* ]* tiller_[a-z0-9_]+" declared "${text}")
    list(TRANSFORM declared REPLACE ".* " "")
    list(APPEND functions ${declared})
endforeach()
set_target_properties(tiller-c PROPERTIES TILLER_FUNCTIONS "${functions}")

set(libraries tiller-c)
if(TILLER_BUILD_C_SHARED)
    list(APPEND libraries tiller-c-shared)
    add_library(tiller-c-shared SHARED $<TARGET_OBJECTS:tiller-c>)
    add_library(tiller::c_shared ALIAS tiller-c-shared)
    target_link_libraries(tiller-c-shared PRIVATE tiller::ui)
    target_include_directories(tiller-c-shared INTERFACE "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>"
                                                         "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
    set_target_properties(tiller-c-shared PROPERTIES EXPORT_NAME c_shared LINKER_LANGUAGE CXX
                                                     SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
    # It exports those functions and nothing else.
    if(WIN32)
        list(JOIN functions "\n" lines)
        file(CONFIGURE OUTPUT exports.def CONTENT "EXPORTS\n${lines}\n")
        target_sources(tiller-c-shared PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/exports.def")
    elseif(APPLE)
        target_link_options(tiller-c-shared PRIVATE "LINKER:-exported_symbol,_tiller_*")
    else()
        file(CONFIGURE OUTPUT exports.map CONTENT "{ global: tiller_*; local: *; };\n")
        target_link_options(tiller-c-shared PRIVATE "LINKER:--version-script=${CMAKE_CURRENT_BINARY_DIR}/exports.map")
    endif()
endif()
if(NOT PROJECT_IS_TOP_LEVEL AND NOT TILLER_INSTALL)
    set_target_properties(${libraries} PROPERTIES EXCLUDE_FROM_ALL ON) # A game that does not link it does not build it.
endif()

foreach(adapter IN ITEMS glfw sdl2 sdl3 font sdl3_painter)
    tiller_add_adapter(c_${adapter} SOURCES adapters/c_${adapter}.cpp USES c ${adapter} NEEDS tiller::${adapter})
endforeach()
