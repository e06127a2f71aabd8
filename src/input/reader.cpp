#include "tiller/reader.hpp"

#include <utility>

#include "input/core.hpp"
#include "reader/explain.hpp"

namespace tiller {

Reader::Reader(std::shared_ptr<detail::Core> core, detail::PacedReader& reader)
    : core_(std::move(core)), reader_(&reader) {}

Reader::Reader(Reader&& other) noexcept : core_(std::move(other.core_)), reader_(other.reader_) {}

Reader& Reader::operator=(Reader&& other) noexcept {
    std::swap(core_, other.core_);
    std::swap(reader_, other.reader_);
    return *this;
}

Reader::~Reader() {
    if (core_) core_->readers().remove(*reader_);
}

void Reader::pause() {
    // Only once, so that a game which calls this every frame can still rumble in its menu.
    if (!reader_->cursor().paused()) core_->rumbler().stop(core_->bits(every_player));
    reader_->pause();
}

void Reader::resume() {
    reader_->resume();
}

void Reader::set_patience(Time patience) {
    reader_->set_patience(patience);
}

std::vector<Explanation> Reader::explain(ActionId action, Player player) const {
    return detail::explain(reader_->cursor(), core_->one(player), core_->own(action));
}

FixedSteps::Due FixedSteps::due() {
    reader_->begin_read();
    return Due{*this};
}

const Step* FixedSteps::next() {
    core_->readers().set_reading(reader_);
    return reader_->next_fixed();
}

void FixedSteps::leave() {
    core_->readers().set_reading(nullptr);
}

float FixedSteps::fraction() const {
    return reader_->fraction();
}

void FixedSteps::set_time_scale(float scale) {
    if (!(scale >= 0 && scale <= detail::StepClock::highest_scale)) detail::fail("a time scale is from 0 to 100");
    reader_->set_time_scale({reader_->clock()->rate(), core_->readers().time_for_scale(*reader_), scale});
}

float FixedSteps::time_scale() const {
    return reader_->clock()->stretches().back().scale;
}

const Step& ManualSteps::advance_to(Time end) {
    core_->readers().set_reading(reader_);
    return reader_->advance_to(end);
}

}  // namespace tiller
