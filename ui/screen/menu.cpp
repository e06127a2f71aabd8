#include "menu.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace tiller::ui::detail {
namespace {

constexpr float bar_gutter = 0.8F;
constexpr float wheel_step = 4;
constexpr float finger_slack = 0.5F;   // A tap may stray this far.
constexpr float coasting_drag = 3.5F;  // A second.
constexpr float context_rows = 2.4F;   // What stays in view beyond the focus, so that its heading does.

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

void Menu::begin(const Command& command, const PointerFrame& pointer, float seconds, bool live) {
    live_ = live;
    command_ = live ? command : Command{};
    pointer_ = live ? pointer : PointerFrame{};
    commander_ = command_.device;
    seconds_ = seconds;
    focus_before_ = focus_;
    chosen_ = false;
    if (pointer_.pressed) {
        pressed_at_ = pointer_.at;
        swipe_ = Swipe::none;
    }
    const Vec2 strayed{std::fabs(pointer_.at.x - pressed_at_.x), std::fabs(pointer_.at.y - pressed_at_.y)};
    const bool touching = pointer_.finger && (pointer_.down || pointer_.released);
    if (touching && swipe_ == Swipe::none && std::max(strayed.x, strayed.y) > finger_slack)
        swipe_ = strayed.x > strayed.y ? Swipe::sideways : Swipe::scrolling;
    if (touching && swipe_ == Swipe::scrolling) pressed_.reset();

    if (focus_ < items_.size()) {
        const bool sideways = !items_[focus_].adjustable;
        if (take(Verb::up)) move_focus({0, -1});
        if (take(Verb::down)) move_focus({0, 1});
        if (sideways && take(Verb::left)) move_focus({-1, 0});
        if (sideways && take(Verb::right)) move_focus({1, 0});
        if (take(Verb::previous_group)) jump_to_group(false);
        if (take(Verb::next_group)) jump_to_group(true);
    }
    items_.clear();
    groups_.clear();
}

void Menu::end() {
    moved_ = focus_ != focus_before_ && !restarting_ && !pointer_.finger;
    if (std::exchange(restarting_, false)) set_focus(start_);
    if (!items_.empty()) focus_ = std::min(focus_, items_.size() - 1);
    if (!pointer_.down) pressed_.reset();
}

void Menu::move_focus(Vec2 direction) {
    constexpr float leaving_a_list = 100;
    const Placed& from = items_[focus_];
    float nearest = std::numeric_limits<float>::infinity();
    for (std::size_t i = 0; i < items_.size(); ++i) {
        const Placed& to = items_[i];
        const bool same_list = from.list != nullptr && to.list == from.list;
        if (&to == &from || (!to.visible && !same_list)) continue;
        // Sideways, the focus keeps to its row, unless it crosses from one list to another.
        const bool crosses = from.list != nullptr && to.list != nullptr && !same_list;
        if (direction.x != 0 && !crosses && gap_between(from.rect, to.rect).y > 0) continue;
        float distance = distance_towards(from.rect, to.rect, direction);
        if (same_list) distance -= leaving_a_list;
        if (distance < nearest) {
            nearest = distance;
            set_focus(i);
        }
    }
}

void Menu::jump_to_group(bool next) {
    std::optional<std::size_t> target;
    for (const std::size_t first : groups_) {
        const bool same_list = first < items_.size() && items_[first].list == items_[focus_].list;
        if (same_list && (next ? first > focus_ && !target : first < focus_)) target = first;
    }
    if (target) set_focus(*target);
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
    return rect.contains(pointer_.at) && (!list_ || list_->rect.contains(pointer_.at));
}

Item Menu::item(Rect rect, bool adjustable) {
    const std::size_t number = items_.size();
    const bool visible = !list_ || list_->rect.contains(rect.centre());
    items_.push_back({rect, list_ ? list_->scroll : nullptr, visible, adjustable});

    Item item{.rect = rect, .hovered = hovers(rect)};
    if (item.hovered && pointer_.pressed) pressed_ = number;
    if (item.hovered && (pointer_.pressed || pointer_.right_clicked || (pointer_.moved && !pointer_.down)))
        focus_ = number;
    item.held = pressed_ == number && pointer_.down;
    item.clicked = pressed_ == number && pointer_.released && item.hovered;
    item.focused = live_ && !restarting_ && focus_ == number;
    item.arrived = item.focused && std::exchange(focus_moved_, false);

    const Verb verb = command_.verb;
    const bool for_items =
        verb == Verb::choose || verb == Verb::clear || verb == Verb::reset || verb == Verb::left || verb == Verb::right;
    if (item.focused && for_items) item.command = std::exchange(command_, {});
    if (item.clicked) item.command = {Verb::choose};
    if (item.hovered && pointer_.right_clicked) item.command = {Verb::clear};
    chosen_ |= item.chosen();

    if (item.arrived && list_) {
        const float context = std::min(context_rows, (list_->rect.height - rect.height) / 2);
        list_->scroll->offset += std::max(0.0F, rect.bottom() + context - list_->rect.bottom()) -
                                 std::max(0.0F, list_->rect.y + context - rect.y);
        list_->scroll->speed = 0;
    }
    return item;
}

void Menu::follow_finger(Rect rect, Scroll& scroll) {
    if (pointer_.finger && pointer_.pressed && rect.contains(pointer_.at)) {
        scroll.finger = pointer_.at.y + scroll.offset;
        scroll.speed = 0;
    }
    if (!pointer_.down && !pointer_.released) scroll.finger.reset();
    if (!scroll.finger) {
        scroll.offset += scroll.speed * seconds_;
        scroll.speed = std::fabs(scroll.speed) > 1 ? scroll.speed * std::exp(-coasting_drag * seconds_) : 0;
    } else if (swipe_ == Swipe::scrolling) {
        const float travel = *scroll.finger - pointer_.at.y - scroll.offset;
        scroll.offset += travel;
        // Over the last 50 ms or so, since not every frame has a report.
        if (seconds_ > 0) scroll.speed += ((travel / seconds_) - scroll.speed) * std::min(1.0F, seconds_ / 0.05F);
    }
}

void Menu::begin_list(Canvas& canvas, Rect rect, Scroll& scroll) {
    follow_finger(rect, scroll);
    if (rect.contains(pointer_.at)) scroll.offset -= pointer_.wheel * wheel_step;
    const float within = std::clamp(scroll.offset, 0.0F, std::max(0.0F, scroll.content - rect.height));
    if (std::exchange(scroll.offset, within) != within) scroll.speed = 0;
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
    if (pointer_.pressed && !pointer_.finger && track.contains(pointer_.at))
        scroll.grip = thumb.contains(pointer_.at) ? pointer_.at.y - thumb.y : thumb.height / 2;
    if (!pointer_.down) scroll.grip.reset();
    if (scroll.grip) scroll.offset = (pointer_.at.y - *scroll.grip - track.y) / (track.height - thumb.height) * range;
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

}  // namespace tiller::ui::detail
