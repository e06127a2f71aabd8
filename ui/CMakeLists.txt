# tiller::ui: the controls screen, the help overlay, glyphs and touch controls, as a draw list. It needs only the library.
file(GLOB sources CONFIGURE_DEPENDS draw/*.cpp help/*.cpp screen/*.cpp)
add_library(tiller-ui STATIC ${sources})
add_library(tiller::ui ALIAS tiller-ui)
target_link_libraries(tiller-ui PUBLIC tiller::tiller)
target_include_directories(tiller-ui PRIVATE .)
set_target_properties(tiller-ui PROPERTIES EXPORT_NAME ui POSITION_INDEPENDENT_CODE ON VISIBILITY_INLINES_HIDDEN ON)
if(NOT PROJECT_IS_TOP_LEVEL AND NOT TILLER_INSTALL)
    set_target_properties(tiller-ui PROPERTIES EXCLUDE_FROM_ALL ON) # A game that does not link it does not build it.
endif()
tiller_warnings(tiller-ui)
tiller_unity(tiller-ui)
tiller_optimize(for_size -Os) # As the library's own rebinding is.
target_compile_options(tiller-ui PRIVATE ${for_size})

tiller_add_adapter(
    imgui
    SOURCES imgui/feed.cpp
            imgui/form.cpp
            imgui/keys.cpp
            imgui/painter.cpp
            imgui/screens.cpp
            imgui/inspector/actions.cpp
            imgui/inspector/devices.cpp
            imgui/inspector/inspector.cpp
            imgui/inspector/timeline.cpp
            imgui/inspector/widgets.cpp
    USES ui
    NEEDS imgui::imgui)

tiller_add_adapter(font SOURCES painters/font.cpp USES ui NEEDS Freetype::Freetype)
tiller_add_adapter(sdl3_painter SOURCES painters/sdl3_painter.cpp USES font NEEDS SDL3::SDL3 Freetype::Freetype)
tiller_add_adapter(canvas_painter SOURCES painters/canvas_painter.cpp USES ui NEEDS EMSCRIPTEN)
