#include "menu.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace tiller::imgui::detail {
namespace {

constexpr float bar_gutter = 0.8F;
constexpr float wheel_step = 4;
constexpr float context_rows = 2.4F;  // What stays in view beyond the focus, so that its heading does.

/// The space between two rectangles along each axis; zero where they overlap.
Vec2 gap_between(Rect a, Rect b) {
    return {std::max({0.0F, a.x - b.right(), b.x - a.right()}), std::max({0.0F, a.y - b.bottom(), b.y - a.bottom()})};
}

/// How far `to` seems when going from `from` in a direction; infinite if it does not lie that way.
float distance_towards(Rect from, Rect to, Vec2 direction) {
    constexpr float slack = 0.05F;
    const bool vertical = direction.y != 0;
    const Rect first = direction.x + direction.y > 0 ? from : to;
    const Rect second = direction.x + direction.y > 0 ? to : from;
    const float ahead = vertical ? second.y - first.bottom() : second.x - first.right();
    if (ahead < -slack) return std::numeric_limits<float>::infinity();
    const float aside = vertical ? gap_between(from, to).x : gap_between(from, to).y;
    const float off_centre = std::fabs(vertical ? to.centre().x - from.centre().x : to.centre().y - from.centre().y);
    // No row may be skipped on the way down, while sideways the row matters most.
    return ahead + (aside * (vertical ? 0.04F : 8.0F)) + (off_centre * 0.001F);
}

}  // namespace

void Menu::begin(Command command, const Mouse& mouse, bool live) {
    live_ = live;
    command_ = live ? command : Command{};
    mouse_ = live ? mouse : Mouse{};
    if (focus_ < items_.size()) {
        const bool sideways = !items_[focus_].adjustable;
        if (take(Verb::up)) move_focus({0, -1});
        if (take(Verb::down)) move_focus({0, 1});
        if (sideways && take(Verb::left)) move_focus({-1, 0});
        if (sideways && take(Verb::right)) move_focus({1, 0});
    }
    items_.clear();
}

void Menu::end() {
    if (std::exchange(restarting_, false)) set_focus(start_);
    if (!items_.empty()) focus_ = std::min(focus_, items_.size() - 1);
    if (!mouse_.down) pressed_.reset();
}

void Menu::move_focus(Vec2 direction) {
    constexpr float leaving_a_list = 100;
    const Placed& from = items_[focus_];
    float nearest = std::numeric_limits<float>::infinity();
    for (std::size_t i = 0; i < items_.size(); ++i) {
        const Placed& to = items_[i];
        const bool same_list = from.list != nullptr && to.list == from.list;
        if (&to == &from || (!to.visible && !same_list)) continue;
        // Sideways, a list is left at once rather than for another of its rows.
        if (direction.x != 0 && to.list == from.list && gap_between(from.rect, to.rect).y > 0) continue;
        float distance = distance_towards(from.rect, to.rect, direction);
        if (same_list) distance -= leaving_a_list;
        if (distance < nearest) {
            nearest = distance;
            set_focus(i);
        }
    }
}

void Menu::set_focus(std::size_t number) {
    focus_ = number;
    focus_moved_ = true;
}

bool Menu::take(Verb verb) {
    if (command_.verb != verb) return false;
    command_ = {};
    return true;
}

bool Menu::hovers(Rect rect) const {
    return rect.contains(mouse_.at) && (!list_ || list_->rect.contains(mouse_.at));
}

Item Menu::item(Rect rect, bool adjustable) {
    const std::size_t number = items_.size();
    const bool visible = !list_ || list_->rect.contains(rect.centre());
    items_.push_back({rect, list_ ? list_->scroll : nullptr, visible, adjustable});

    Item item{.rect = rect, .hovered = hovers(rect)};
    if (item.hovered && mouse_.pressed) pressed_ = number;
    if (item.hovered && (mouse_.pressed || mouse_.right_clicked || (mouse_.moved && !mouse_.down))) focus_ = number;
    item.held = pressed_ == number && mouse_.down;
    item.clicked = pressed_ == number && mouse_.released && item.hovered;
    item.focused = live_ && !restarting_ && focus_ == number;
    item.arrived = item.focused && std::exchange(focus_moved_, false);

    const Verb verb = command_.verb;
    const bool for_items =
        verb == Verb::choose || verb == Verb::clear || verb == Verb::reset || verb == Verb::left || verb == Verb::right;
    if (item.focused && for_items) item.command = std::exchange(command_, {});
    if (item.clicked) item.command = {Verb::choose};
    if (item.hovered && mouse_.right_clicked) item.command = {Verb::clear};

    if (item.arrived && list_) {
        list_->scroll->offset += std::max(0.0F, rect.bottom() + context_rows - list_->rect.bottom()) -
                                 std::max(0.0F, list_->rect.y + context_rows - rect.y);
    }
    return item;
}

void Menu::begin_list(Canvas& canvas, Rect rect, Scroll& scroll) {
    if (rect.contains(mouse_.at)) scroll.offset -= mouse_.wheel * wheel_step;
    scroll.offset = std::clamp(scroll.offset, 0.0F, std::max(0.0F, scroll.content - rect.height));
    list_ = List{rect, &scroll, scroll.offset, 0};
    canvas.push_clip(rect.inset(-0.2F, 0));
}

Rect Menu::row(float height) {
    const bool has_bar = list_->scroll->content > list_->rect.height + 0.01F;
    const Rect strip{list_->rect.x, list_->rect.y + list_->used - list_->offset,
                     list_->rect.width - (has_bar ? bar_gutter : 0), height};
    list_->used += height;
    return strip;
}

void Menu::drag_bar(Rect track, Rect thumb, float range) {
    Scroll& scroll = *list_->scroll;
    if (mouse_.pressed && track.contains(mouse_.at))
        scroll.grip = thumb.contains(mouse_.at) ? mouse_.at.y - thumb.y : thumb.height / 2;
    if (!mouse_.down) scroll.grip.reset();
    if (scroll.grip) scroll.offset = (mouse_.at.y - *scroll.grip - track.y) / (track.height - thumb.height) * range;
}

void Menu::end_list(Canvas& canvas) {
    canvas.pop_clip();
    list_->scroll->content = list_->used;
    if (const float range = list_->used - list_->rect.height; range > 0.01F) {
        const Rect track = Rect{list_->rect}.take_right(bar_gutter);
        const float length = std::max(track.height / 10, track.height * track.height / list_->used);
        const Rect thumb{track.x, track.y + ((track.height - length) * list_->offset / range), track.width, length};
        canvas.box(Rect{track}.take_right(0.3F), canvas.theme.control, 0.15F);
        canvas.box(Rect{thumb}.take_right(0.3F), list_->scroll->grip ? canvas.theme.accent : canvas.theme.faint_text,
                   0.15F);
        drag_bar(track, thumb, range);
    }
    list_.reset();
}

}  // namespace tiller::imgui::detail
