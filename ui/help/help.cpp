#include "help.hpp"

#include <algorithm>
#include <cmath>

#include "draw/glyphs.hpp"
#include "draw/levels.hpp"
#include "draw/titles.hpp"

namespace tiller::ui {
namespace detail {
namespace {

constexpr Time afterglow = std::chrono::milliseconds{150};
constexpr Rect help_stage{0, 0, 64, 36};  // A keyboard keeps its shape, so this is scaled to fit.

}  // namespace

Help::Help(PlayerControls& controls, std::string_view key, const Theme& theme) : controls_(controls), theme_(theme) {
    if (!key.empty()) key_ = controls.input().control(key);
    controls.input().add_observer(*this);
}

Help::~Help() {
    controls_.input().remove_observer(*this);
}

HelpPage Help::next_page() const {
    if (page_ == HelpPage::off) return HelpPage::keyboard;
    return page_ == HelpPage::keyboard && controls_.pad() != nullptr ? HelpPage::gamepad : HelpPage::off;
}

void Help::cycle() {
    page_ = next_page();
}

void Help::on_event(const Event& event) {
    // While input is muted the key may be on its way into a binding.
    if (event.control == key_ && event.value.x != 0 && !controls_.input().muted(controls_.player())) ++presses_;
    if (event.control.kind != DeviceKind::mouse) return;
    const Stir stir{tiller::detail::after(event), event.time + afterglow};
    if (event.control[Part::whole] == mouse::wheel) wheel_ = stir;
    // A pointer that is on its way to a label must not dim it.
    if (event.control[Part::whole] == mouse::motion && length(stir.way) > 8) motion_ = stir;
}

bool Help::is_in_use(Control control) const {
    const Control whole = control[Part::whole];
    if (whole == mouse::wheel || whole == mouse::motion) {
        const Stir& stir = whole == mouse::wheel ? wheel_ : motion_;
        const Part sideways = stir.way.x > 0 ? Part::right : Part::left;
        const Part way = std::fabs(stir.way.x) > std::fabs(stir.way.y) ? sideways
                         : stir.way.y > 0                              ? Part::up
                                                                       : Part::down;
        return controls_.input().now() < stir.until && includes(control.part, way);
    }
    for (int usage = tiller::detail::first_modifier_key; usage < key::usb_count; ++usage) {
        const Control side = key::from_usb(usage);
        if (tiller::detail::either_side(side) == control && is_active(controls_, side)) return true;
    }
    return is_active(controls_, control);
}

void Help::draw(DrawList& list, std::optional<Rect> window_area) {
    for (; presses_ > 0; --presses_) cycle();
    if (page_ == HelpPage::gamepad && controls_.pad() == nullptr) page_ = HelpPage::off;
    if (page_ == HelpPage::off || controls_.input().muted(controls_.player())) return;

    const Input& input = controls_.input();
    const Rect whole = window_area.value_or(Rect{0, 0, input.window_size().x, input.window_size().y});
    const float unit = std::min(whole.width / help_stage.width, whole.height / help_stage.height);
    if (unit < 1) return;
    Canvas canvas{list, theme_, whole.centre() - (help_stage.centre() * unit), unit};
    const Vec3 pointer = input.raw_level(DeviceHandle::mouse, mouse::position);
    const std::string device = page_ == HelpPage::keyboard ? "keyboard" : "pad";
    HelpView view{canvas, controls_, meanings(controls_, device),
                  input.pointer_locked() ? Vec2{-1, -1} : canvas.from_window({pointer.x, pointer.y})};
    for (Meaning& meaning : view.meanings) {
        meaning.active =
            std::ranges::all_of(meaning.prompt.glyphs, [&](const Glyph& glyph) { return is_in_use(glyph.control); });
    }

    constexpr float chrome = 6.8F;  // The margins, the title and the line for descriptions.
    const Rect room = help_stage.inset(0.5F, 0.5F);
    const float wanted =
        page_ == HelpPage::keyboard ? keyboard_help_height(view, room.inset(1.2F, 0).width) : pad_help_height(view);
    Rect area = Rect::around(room.centre(), room.width, std::min(room.height, wanted + chrome));
    canvas.box(area, {theme_.backdrop.r, theme_.backdrop.g, theme_.backdrop.b, 244}, 0.7F);
    area = area.inset(1.2F, 0.8F);
    Rect title = area.take_top(2.4F, 0.6F);
    if (key_) {
        const std::string next = controls_.dictionary().text(next_page() == HelpPage::off ? "help.close" : "help.next");
        canvas.text(title.take_right(canvas.width(next), 0.5F), next, {1, theme_.faint_text});
        draw_glyphs(canvas, title.take_right(6).inset(0, 0.45F),
                    controls_.prompt_for_control(controls_.input().catalog().name(*key_)), Align::right);
    }
    canvas.text(title, device_title(controls_, device), {1.6F});

    const Rect foot = area.take_bottom(2.2F);
    (page_ == HelpPage::keyboard ? draw_keyboard_help : draw_pad_help)(view, area);
    canvas.text(foot, view.hovered, {1.05F, theme_.accent, Align::centre});
}

}  // namespace detail

HelpOverlay::HelpOverlay(PlayerControls& controls, std::string_view key, const Theme& theme)
    : help_(std::make_unique<detail::Help>(controls, key, theme)) {}

HelpOverlay::~HelpOverlay() = default;

void HelpOverlay::cycle() {
    help_->cycle();
}

HelpPage HelpOverlay::page() const {
    return help_->page();
}

void HelpOverlay::draw(DrawList& list, std::optional<Rect> area) {
    help_->draw(list, area);
}

}  // namespace tiller::ui
