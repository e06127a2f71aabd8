#include "evaluate/trigger_runner.hpp"

#include <algorithm>
#include <utility>

namespace tiller::detail {

/// A press as a trigger sees it. Whatever a game's trigger answers, the action's edges stay in balance.
class TriggerRunner::View final : public Press {
public:
    View(TriggerRunner& runner, ActivePress& press, bool let_go)
        : runner_(runner), press_(press), source_(*press.source), let_go_(let_go) {}

    [[nodiscard]] const Binding& binding() const override { return *source_.binding->spec; }
    [[nodiscard]] Time ms() const override { return source_.binding->ms; }
    [[nodiscard]] Time now() const override { return runner_.eval_.now; }
    [[nodiscard]] Time pressed_at() const override { return press_.since; }
    [[nodiscard]] bool fired() const override { return press_.fired; }
    [[nodiscard]] bool is_second() const override { return press_.second; }
    [[nodiscard]] bool strayed() const override { return press_.strayed; }

    [[nodiscard]] Time long_press_at() const override {
        Time first = never;
        for (const ActivePress& other : runner_.presses_) {
            const Source& source = *other.source;
            const CompiledBinding& binding = *source.binding;
            if (other.is(press_.port, press_.control) && other.route.is_live() && source.part == source_.part &&
                source.role == Role::button && binding.trigger->info.is_long_press) {
                first = std::min(first, other.since + binding.ms);
            }
        }
        return first;
    }

    void raise() override {
        if (let_go_ || binding().toggle) return pulse();  // After the release, nothing would ever lower it.
        fire();
        if (!std::exchange(press_.down, true)) runner_.buttons_.raise(source_.action, press_.pointer);
    }

    void lower() override {
        if (std::exchange(press_.down, false)) runner_.buttons_.lower(source_.action, Ending::released, press_.pointer);
    }

    void pulse() override {
        if (binding().toggle) return toggle();
        fire();
        runner_.buttons_.raise(source_.action, press_.pointer);
        runner_.buttons_.lower(source_.action, Ending::released, press_.pointer);
    }

    void toggle() override {
        fire();
        const bool on = !runner_.buttons_.latch(source_.action).on;
        runner_.buttons_.set_latch(source_.action, {on, source_.context, source_.binding->index}, press_.pointer);
    }

    void follow_pointer() override { press_.pointer = runner_.eval_.pointer(press_.port); }
    void set_timer(Time time) override { press_.due = std::max(time, now()); }
    void explain(const char* reason) override { runner_.outcomes_[source_.index].reason = reason; }

private:
    void fire() {
        press_.fired = true;
        explain(nullptr);
    }

    TriggerRunner& runner_;
    ActivePress& press_;
    const Source& source_;
    bool let_go_;
};

void TriggerRunner::tell(ActivePress& press, TriggerType::Signal signal) {
    const CompiledBinding& binding = *press.source->binding;
    View view{*this, press, press.lingering || signal == TriggerType::Signal::release};
    binding.trigger->hear(state_[binding.trigger_state], signal, view);
}

void TriggerRunner::report_progress(ActivePress& press, StepBuilder& builder) {
    const CompiledBinding& binding = *press.source->binding;
    const float progress = binding.trigger->progress(state_[binding.trigger_state], View{*this, press, false});
    if (progress > 0) builder.raise_progress(binding.action, std::min(progress, 1.0F));
}

}  // namespace tiller::detail
