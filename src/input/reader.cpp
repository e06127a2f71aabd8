#include "tiller/reader.hpp"

#include <algorithm>
#include <utility>

#include "input/core.hpp"
#include "reader/explain.hpp"

namespace tiller {

Reader::Reader(std::shared_ptr<detail::Core> core, detail::PacedCursor& cursor)
    : core_(std::move(core)), cursor_(&cursor) {}

Reader::Reader(Reader&& other) noexcept : core_(std::move(other.core_)), cursor_(other.cursor_) {}

Reader& Reader::operator=(Reader&& other) noexcept {
    std::swap(core_, other.core_);
    std::swap(cursor_, other.cursor_);
    return *this;
}

Reader::~Reader() {
    if (core_) core_->timeline.remove_reader(*cursor_);
}

void Reader::pause() {
    // Only once, so that a game which calls this every frame can still rumble in its menu.
    if (!cursor_->cursor().paused()) core_->rumbler.stop(core_->bits(every_player));
    cursor_->pause();
}

void Reader::resume() {
    cursor_->resume();
}

std::vector<Explanation> Reader::explain(ActionId action, Player player) const {
    return detail::explain(cursor_->cursor(), core_->one(player), action);
}

FixedSteps::Due FixedSteps::due() {
    cursor_->begin_read();
    return Due{*this};
}

const Step* FixedSteps::next() {
    core_->timeline.set_reading(cursor_);
    return cursor_->next_fixed();
}

void FixedSteps::leave() {
    core_->timeline.set_reading(nullptr);
}

float FixedSteps::fraction() const {
    const Time start = cursor_->grid()->start_of(cursor_->next_number());
    const Time end = cursor_->grid()->start_of(cursor_->next_number() + 1);
    return static_cast<float>(
        std::clamp(to_seconds(core_->timeline.now() - start) / to_seconds(end - start), 0.0, 1.0));
}

const Step& ManualSteps::advance_to(Time end) {
    core_->timeline.set_reading(cursor_);
    return cursor_->advance_to(end);
}

}  // namespace tiller
