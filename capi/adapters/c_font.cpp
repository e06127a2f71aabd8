#include <utility>

#include "tiller/detail/c_call.hpp"
#include "tiller/ui/font.h"
#include "tiller/ui/font.hpp"

namespace capi = tiller::detail::capi;

namespace tiller::detail::capi {
namespace {

struct FontObject : Object {
    static constexpr Kind kind{"TillerFont", true};  // A draw list's `text_width` measures with it.

    explicit FontObject(ui::Font loaded) : font(std::move(loaded)) {}

    ui::Font font;
};

float checked_width(CallOn<FontObject>& call, const char* text, float size) {
    call.given(text, "text");
    return call.require(size >= 0 && size <= 4096, "`size` is 0 to 4096") ? call->font.width(text, size) : 0;
}

}  // namespace
}  // namespace tiller::detail::capi

TillerFont tiller_font_create(const char* path) {
    capi::Call call{__func__};
    if (!call.given(path, "path")) return {};
    tiller::Result<tiller::ui::Font> font = tiller::ui::Font::load(path);
    if (!call.report(TILLER_ERROR_DATA, font.errors())) return {};
    return {call.create<capi::FontObject>(nullptr, std::move(font).value())};
}

void tiller_font_destroy(TillerFont font) {
    capi::Call{__func__}.destroy(font.id, capi::FontObject::kind);
}

float tiller_font_width(TillerFont font, const char* text, float size) {
    capi::CallOn<capi::FontObject> call{__func__, font.id};
    return capi::checked_width(call, text, size);
}

TillerTextBitmap tiller_font_render(TillerFont font, const char* text, float size) {
    capi::CallOn<capi::FontObject> call{__func__, font.id};
    if (!call.require(capi::checked_width(call, text, size) <= 65536, "a line is 65,536 pixels wide at most"))
        return {};
    const tiller::ui::TextBitmap& bitmap = call->font.render(text, size);
    return {bitmap.left, bitmap.top, bitmap.width, bitmap.height, bitmap.alpha.data()};
}
