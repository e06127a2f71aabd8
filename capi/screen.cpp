#include <optional>

#include "controls.hpp"
#include "draw.hpp"
#include "tiller/ui/controls_screen.hpp"
#include "tiller/ui/glyphs.hpp"
#include "tiller/ui/touch_controls.hpp"

using namespace tiller;
using namespace tiller::detail::capi;

namespace {

struct ScreenObject : PartOfInput {
    static constexpr Kind kind{"TillerScreen"};

    ScreenObject(ControlsObject& of, const ui::Theme& theme) : PartOfInput(of.whole), screen(of.controls, theme) {}

    ui::ControlsScreen screen;
};

ui::Theme checked_theme(Call& call, const TillerTheme& given) {
    ui::Theme theme;
    const auto take = [](Color& color, TillerColor wanted) {
        if (to_color(wanted) != Color{0, 0, 0, 0}) color = to_color(wanted);
    };
    take(theme.backdrop, given.backdrop);
    take(theme.panel, given.panel);
    take(theme.control, given.control);
    take(theme.outline, given.outline);
    take(theme.text, given.text);
    take(theme.faint_text, given.faint_text);
    take(theme.accent, given.accent);
    take(theme.active, given.active);
    take(theme.warning, given.warning);
    if (given.text_scale != 0) theme.text_scale = given.text_scale;
    call.require(within(theme.text_scale, 0.5, 2), "`text_scale` is 0.5 to 2");
    return theme;
}

}  // namespace

TillerScreen tiller_screen_create(TillerControls controls, const TillerScreenDef* def) {
    ControlsCall call{__func__, controls};
    const ui::Theme theme = checked_theme(call, or_defaults(def).theme);
    return {call.ok() ? call.create<ScreenObject>(call.object(), *call.object(), theme) : 0};
}

void tiller_screen_destroy(TillerScreen screen) {
    Call{__func__}.destroy(screen.id, ScreenObject::kind);
}

bool tiller_screen_open(TillerScreen screen) {
    const CallOn<ScreenObject> call{__func__, screen.id};
    if (call.ok()) call->screen.open();
    return call.ok();
}

bool tiller_screen_close(TillerScreen screen) {
    const CallOn<ScreenObject> call{__func__, screen.id};
    if (call.ok()) call->screen.close();
    return call.ok();
}

bool tiller_screen_is_open(TillerScreen screen) {
    const CallOn<ScreenObject> call{__func__, screen.id};
    return call.ok() && call->screen.is_open();
}

bool tiller_screen_draw(TillerScreen screen, TillerDrawList list, const TillerRect* area) {
    CallOn<ScreenObject> call{__func__, screen.id};
    ui::DrawList* into = find_draw_list(call, list);
    const std::optional<ui::Rect> rect = area != nullptr ? std::optional{checked_rect(call, *area)} : std::nullopt;
    if (call.ok()) call->screen.draw(*into, rect);
    return call.ok();
}

TillerScreenEvent tiller_screen_event(TillerScreen screen) {
    static_assert(same_number(TILLER_SCREEN_CANCELLED - 1, ui::ScreenEvent::cancelled));
    const CallOn<ScreenObject> call{__func__, screen.id};
    const std::optional<ui::ScreenEvent> event = call.ok() ? call->screen.event() : std::nullopt;
    return event ? static_cast<TillerScreenEvent>(static_cast<int>(*event) + 1) : TILLER_SCREEN_NONE;
}

const char* tiller_screen_focused_text(TillerScreen screen) {
    const CallOn<ScreenObject> call{__func__, screen.id};
    return call.ok() ? call->whole.keep(call->screen.focused_text()) : "";
}

float tiller_controls_draw_text(TillerControls controls, TillerDrawList list, const char* text, TillerVec2 corner,
                                float size, const TillerTheme* theme) {
    ControlsCall call{__func__, controls};
    ui::DrawList* into = find_draw_list(call, list);
    const ui::Rect line = checked_rect(call, {corner.x, corner.y, 0, size});
    const ui::Theme colors = checked_theme(call, or_defaults(theme));
    if (!call.given(text, "text")) return 0;
    return ui::draw_text(*into, {line.x, line.y}, size, call->controls.prompt_runs(text), colors);
}

bool tiller_controls_draw_touch(TillerControls controls, TillerDrawList list, const TillerTheme* theme) {
    ControlsCall call{__func__, controls};
    ui::DrawList* into = find_draw_list(call, list);
    const ui::Theme colors = checked_theme(call, or_defaults(theme));
    if (call.ok()) ui::draw_touch_controls(*into, call->controls, colors);
    return call.ok();
}
