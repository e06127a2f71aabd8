#include <algorithm>
#include <array>
#include <cmath>

#include "draw/pad_picture.hpp"
#include "legend.hpp"

namespace tiller::ui::detail {
namespace {

constexpr float label_width = 15.5F;

/// A label beside the pad, and the place that its line leads to.
struct Callout {
    const Meaning* meaning;
    std::optional<Vec2> target;
};

void draw_column(HelpView& view, Rect column, std::vector<Callout> callouts, Align align) {
    // From the top down, so that lines do not cross. Those from the middle pass above the face buttons.
    const auto height_of = [&](const Callout& callout) {
        const bool inner = callout.meaning->control() == pad::back || callout.meaning->control() == pad::start;
        return callout.target ? callout.target->y - (inner ? 1.8F : 0) : column.bottom();
    };
    std::ranges::stable_sort(callouts, {}, height_of);
    const float pitch = std::min(2.3F, column.height / static_cast<float>(std::max<std::size_t>(1, callouts.size())));

    // Each is as near to the height of its control as the others allow.
    float next_free = column.y;
    for (std::size_t i = 0; i < callouts.size(); ++i) {
        const float lowest = column.bottom() - (pitch * static_cast<float>(callouts.size() - i));
        const float crowding = pitch * static_cast<float>(callouts.size() - i - 1) * 0.22F;
        const float wanted = callouts[i].target ? callouts[i].target->y - (pitch / 2) - crowding : next_free;
        const Rect rect{column.x, std::max(next_free, std::min(wanted, lowest)), column.width, pitch};
        next_free = rect.bottom();
        view.draw_entry(rect, *callouts[i].meaning, align);

        const std::optional<Vec2> target = callouts[i].target;
        if (!target) continue;
        const float inwards = align == Align::right ? 1.0F : -1.0F;
        const Vec2 start{(align == Align::right ? rect.right() : rect.x) + (0.4F * inwards), rect.centre().y};
        const Color color = view.color(callouts[i].meaning->active, with_opacity(view.canvas.theme.faint_text, 0.6F));
        view.canvas.path(std::array{start, start + Vec2{1.4F * inwards, 0}, *target}, color);
        view.hover(Rect::around(*target, 1.6F, 1.6F), callouts[i].meaning->control());
    }
}

}  // namespace

float pad_help_height(const HelpView& view) {
    return std::max(21.0F, 1.3F * static_cast<float>(view.meanings.size()));
}

void draw_pad_help(HelpView& view, Rect area) {
    const Rect left_column = area.take_left(label_width, 2.4F);
    const Rect right_column = area.take_right(label_width, 2.4F);
    const PadPicture picture{view.canvas, view.controls, area};

    std::vector<Callout> left;
    std::vector<Callout> right;
    for (const Meaning& meaning : view.meanings) {
        const std::optional<Vec2> target = picture.place(meaning.control());
        const bool sided = target && std::fabs(target->x - area.centre().x) > 0.1F;
        const bool goes_left = sided ? target->x < area.centre().x : left.size() < right.size();
        (goes_left ? left : right).push_back({&meaning, target});
    }
    picture.draw_body();
    draw_column(view, left_column, left, Align::right);
    draw_column(view, right_column, right, Align::left);
    picture.draw_controls([&](Control control) { return view.fill(control); });
}

}  // namespace tiller::ui::detail
