#include "pad_picture.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "glyphs.hpp"
#include "levels.hpp"

namespace tiller::ui::detail {
namespace {

// The picture's own coordinates: the pad is 20 wide, and y runs down.
constexpr Vec2 extent{20.6F, 15.2F};
constexpr float face_spacing = 1.32F;

// The right half of each outline, as cubic curves from the top centre round to the bottom centre.
constexpr auto dualshock_outline = std::to_array<Vec2>({
    {0, -4.6F},    {2, -4.6F},    {4.5F, -4.6F}, {6.6F, -4.6F}, {8, -4.6F},   {8.8F, -3.7F}, {9.2F, -2},   {9.7F, 0.4F},
    {10.1F, 2.8F}, {10.1F, 4.8F}, {10.1F, 7.6F}, {7.2F, 7.9F},  {6.4F, 5.5F}, {6.1F, 4.6F},  {5.8F, 3.7F}, {5.3F, 2.9F},
    {4.5F, 4.4F},  {2.1F, 4.5F},  {1.3F, 3},     {0.9F, 3},     {0.4F, 3},    {0, 3},
});
constexpr auto xbox_outline = std::to_array<Vec2>({
    {0, -4.7F}, {1.5F, -4.7F}, {2.6F, -4.7F}, {3.6F, -4.9F}, {5.4F, -5.1F}, {7.3F, -4.4F}, {7.9F, -3},
    {9, -0.4F}, {10, 2.8F},    {10, 5},       {10, 7.6F},    {7.9F, 7.8F},  {6.8F, 6.4F},  {5.7F, 5},
    {5, 3.9F},  {3.4F, 3.9F},  {2.2F, 3.9F},  {1, 3.9F},     {0, 3.9F},
});

constexpr Vec2 absent{};

struct Spot {
    Control control;
    std::array<Vec2, 4> by_shape;
};

// The face buttons and the d-pad's arms lie round `south` and `dpad`. A stick's click is where the stick is.
constexpr auto spots = std::to_array<Spot>({
    {pad::south, {{{6.3F, -1.5F}, {5.2F, -1.7F}, {7.7F, -2.3F}, {3.2F, 0.1F}}}},
    {pad::dpad, {{{-6.3F, -1.5F}, {-2.6F, 1.5F}, {-7.7F, -2.3F}, absent}}},
    {pad::left_stick, {{{-3.2F, 1.8F}, {-5.2F, -1.7F}, {-7.3F, 1.9F}, {-4, 0.1F}}}},
    {pad::right_stick, {{{3.2F, 1.8F}, {2.6F, 1.5F}, {7.3F, 1.9F}, absent}}},
    {pad::back, {{{-3.9F, -3.6F}, {-1.5F, -1.7F}, {-5.6F, -3.9F}, absent}}},
    {pad::start, {{{3.9F, -3.6F}, {1.5F, -1.7F}, {5.6F, -3.9F}, {7, -1.6F}}}},
    {pad::guide, {{{0, 1.8F}, {0, -3.4F}, {-5.6F, 4}, {-0.7F, 1.6F}}}},
    {pad::left_shoulder, {{{-6.3F, -5.15F}, {-5.2F, -5.4F}, {-7.3F, -5.3F}, {-4, -3.5F}}}},
    {pad::right_shoulder, {{{6.3F, -5.15F}, {5.2F, -5.4F}, {7.3F, -5.3F}, {4, -3.5F}}}},
    {pad::left_trigger, {{{-6.3F, -6.6F}, {-5.2F, -6.75F}, {-7.3F, -6.65F}, absent}}},
    {pad::right_trigger, {{{6.3F, -6.6F}, {5.2F, -6.75F}, {7.3F, -6.65F}, absent}}},
    {pad::touchpad, {{{0, -2.7F}, absent, absent, absent}}},
});

PadShape shape_of(PadFamily family) {
    if (family == PadFamily::steam_deck) return PadShape::handheld;
    if (family == PadFamily::joycon_left || family == PadFamily::joycon_right) return PadShape::joycon;
    const PadFamily base = base_family(family);
    return base == PadFamily::xbox || base == PadFamily::nintendo ? PadShape::staggered : PadShape::dualshock;
}

constexpr std::array face_directions{Part::down, Part::right, Part::left, Part::up};

std::vector<Vec2> whole_outline(std::span<const Vec2> curves) {
    constexpr int pieces = 10;
    std::vector<Vec2> half;
    for (std::size_t i = 0; i + 3 < curves.size(); i += 3) {
        for (int piece = 0; piece < pieces; ++piece) {
            const float t = (static_cast<float>(piece) + 0.5F) / pieces;
            const float u = 1 - t;
            half.push_back((curves[i] * (u * u * u)) + (curves[i + 1] * (3 * u * u * t)) +
                           (curves[i + 2] * (3 * u * t * t)) + (curves[i + 3] * (t * t * t)));
        }
    }
    std::vector<Vec2> outline = half;
    for (std::size_t i = half.size(); i-- > 0;) outline.push_back({-half[i].x, half[i].y});
    return outline;
}

}  // namespace

PadPicture::PadPicture(Canvas& canvas, const PlayerControls& controls, Rect area)
    : canvas_(canvas),
      controls_(controls),
      centre_(area.centre()),
      scale_(std::min(area.width / extent.x, area.height / extent.y)),
      shape_(shape_of(controls.prompt_family())) {}

std::optional<Vec2> PadPicture::place(Control control) const {
    const bool face = is_face_button(control);
    Control whole = face ? pad::south : control[Part::whole];
    if (whole == pad::left_thumb) whole = pad::left_stick;
    if (whole == pad::right_thumb) whole = pad::right_stick;
    const auto spot = std::ranges::find(spots, whole, &Spot::control);
    const Vec2 middle = spot != spots.end() ? spot->by_shape[static_cast<std::size_t>(shape_)] : absent;
    if (middle == absent) return {};
    Vec2 offset;
    if (face) offset = direction_on_canvas(face_directions[control.index]) * face_spacing;
    if (spot->control == pad::dpad) offset = direction_on_canvas(control.part);
    return at(middle + offset);
}

Rect PadPicture::area(Control control, float width, float height) const {
    const std::optional<Vec2> middle = place(control);
    return middle ? Rect::around(*middle, width * scale_, height * scale_) : Rect{};
}

void PadPicture::draw_body() const {
    if (shape_ == PadShape::handheld || shape_ == PadShape::joycon) {
        const bool handheld = shape_ == PadShape::handheld;
        const Rect body = Rect::around(centre_, (handheld ? 20.2F : 18) * scale_, (handheld ? 9.6F : 6) * scale_);
        canvas_.box(body, canvas_.theme.control, 2.2F * scale_);
        canvas_.frame(body, canvas_.theme.outline, 2.2F * scale_, 0.1F * scale_);
        if (handheld)
            canvas_.box(Rect::around(centre_, 9.8F * scale_, 7 * scale_), canvas_.theme.backdrop, 0.3F * scale_);
        return;
    }
    std::vector<Vec2> outline =
        shape_ == PadShape::staggered ? whole_outline(xbox_outline) : whole_outline(dualshock_outline);
    for (Vec2& point : outline) point = at(point);
    canvas_.polygon(outline, canvas_.theme.control);
    canvas_.path(outline, canvas_.theme.outline, 0.1F * scale_, true);
}

void PadPicture::draw_button(Rect rect, float rounding, Color color) const {
    if (rect.width == 0) return;
    canvas_.box(rect, color != no_color ? color : canvas_.theme.panel, rounding * scale_);
    canvas_.frame(rect, canvas_.theme.outline, rounding * scale_, 0.06F * scale_);
}

void PadPicture::draw_stick(Control stick, Control thumb, const std::function<Color(Control)>& color) const {
    const Theme& theme = canvas_.theme;
    if (!place(stick)) return;
    const Vec2 well = area(stick, 0, 0).centre();
    const Device* pad = controls_.pad();
    const Vec2 lean =
        pad != nullptr ? calibrated_level(controls_.input(), pad->handle, stick) * Vec2{0.5F, -0.5F} : Vec2{};
    const Vec2 cap = well + (lean * scale_);
    canvas_.disc(well, 1.55F * scale_, theme.backdrop);
    canvas_.disc(cap, 1.15F * scale_, color(stick) != no_color ? color(stick) : theme.panel);
    canvas_.ring(cap, 1.15F * scale_, theme.outline, 0.06F * scale_);
    canvas_.disc(cap, 0.7F * scale_, color(thumb) != no_color ? color(thumb) : theme.panel);
    canvas_.ring(cap, 0.7F * scale_, theme.outline, 0.06F * scale_);
}

void PadPicture::draw_controls(const std::function<Color(Control)>& color) const {
    const Theme& theme = canvas_.theme;
    const bool staggered = shape_ == PadShape::staggered;
    for (const Control trigger : {pad::left_trigger, pad::right_trigger})
        draw_button(area(trigger, 1.9F, 1.5F), 0.55F, color(trigger));
    for (const Control shoulder : {pad::left_shoulder, pad::right_shoulder})
        draw_button(area(shoulder, 3, 0.8F), 0.35F, color(shoulder));
    for (const Control small : {pad::back, pad::start}) {
        draw_button(shape_ != PadShape::dualshock ? area(small, 0.9F, 0.9F) : area(small, 0.6F, 1.1F), 0.45F,
                    color(small));
    }
    draw_button(area(pad::guide, staggered ? 1.4F : 1, staggered ? 1.4F : 1), 0.7F, color(pad::guide));
    draw_button(area(pad::touchpad, 6.2F, 3.1F), 0.4F, color(pad::touchpad));
    draw_stick(pad::left_stick, pad::left_thumb, color);
    draw_stick(pad::right_stick, pad::right_thumb, color);

    canvas_.box(area(pad::dpad, 1.05F, 1.05F), theme.panel, 0);
    for (const Part direction : face_directions) {
        if (!place(pad::dpad)) break;
        const Rect arm = area(pad::dpad[direction], 1.05F, 1.05F);
        draw_button(arm, 0.2F, color(pad::dpad[direction]));
        canvas_.arrow(arm.centre(), direction_on_canvas(direction), 0.42F * scale_, theme.faint_text);
    }
    for (const Control button : {pad::south, pad::east, pad::west, pad::north}) {
        const Vec2 centre = area(button, 0, 0).centre();
        const Color lit = color(button);
        const bool bright = lit == theme.active || lit == theme.accent;
        canvas_.disc(centre, 0.72F * scale_, lit != no_color ? lit : theme.panel);
        canvas_.ring(centre, 0.72F * scale_, theme.outline, 0.06F * scale_);
        const Prompt prompt = controls_.prompt_for_control(controls_.input().catalog().name(button));
        draw_face_mark(canvas_, centre, 0.72F * scale_, prompt.glyphs.front(), bright ? theme.panel : no_color);
    }
}

}  // namespace tiller::ui::detail
