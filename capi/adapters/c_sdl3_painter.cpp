#include <utility>

#include "tiller/detail/c_call.hpp"
#include "tiller/ui/sdl3_painter.h"
#include "tiller/ui/sdl3_painter.hpp"

namespace capi = tiller::detail::capi;

namespace tiller::detail::capi {
namespace {

struct Sdl3PainterObject : Object {
    static constexpr Kind kind{"TillerSdl3Painter"};

    Sdl3PainterObject(SDL_Renderer* renderer, ui::Font font) : painter(renderer, std::move(font)) {}

    ui::Sdl3Painter painter;
};

}  // namespace
}  // namespace tiller::detail::capi

TillerSdl3Painter tiller_sdl3_painter_create(SDL_Renderer* renderer, const char* font_path) {
    capi::Call call{__func__};
    if (!call.given(renderer, "renderer") || !call.given(font_path, "font_path")) return {};
    tiller::Result<tiller::ui::Font> font = tiller::ui::Font::load(std::string_view{font_path});
    if (!call.report(TILLER_ERROR_DATA, font.errors())) return {};
    return {call.create<capi::Sdl3PainterObject>(nullptr, renderer, std::move(font).value())};
}

void tiller_sdl3_painter_destroy(TillerSdl3Painter painter) {
    capi::Call{__func__}.destroy(painter.id, capi::Sdl3PainterObject::kind);
}

TillerDrawList tiller_sdl3_painter_create_list(TillerSdl3Painter painter) {
    capi::CallOn<capi::Sdl3PainterObject> call{__func__, painter.id};
    return call.ok() ? capi::create_draw_list(call, *call.object(), call->painter) : TillerDrawList{};
}

bool tiller_sdl3_painter_set_image(TillerSdl3Painter painter, const char* id, SDL_Texture* texture) {
    capi::CallOn<capi::Sdl3PainterObject> call{__func__, painter.id};
    if (call.given(id, "id")) call->painter.set_image(id, texture);
    return call.ok();
}

bool tiller_sdl3_painter_paint(TillerSdl3Painter painter, TillerDrawList list) {
    capi::CallOn<capi::Sdl3PainterObject> call{__func__, painter.id};
    const tiller::ui::DrawList* commands = capi::find_draw_list(call, list);
    if (commands != nullptr) call->painter.paint(*commands);
    return call.ok();
}
