#include "reader/explain.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <utility>

#include "base/text.hpp"

namespace tiller::detail {
namespace {

/// How much an explanation tells. Of the sources that one written control stands for, the most telling is shown.
enum class Weight : std::uint8_t { other_devices, at_rest, latest_press, now };

struct Reason {
    std::string text;
    Weight weight = Weight::at_rest;
    Time since = -never;  ///< Of the press or the move. A stick has none, so that its drift never comes before a key.

    [[nodiscard]] bool touched() const { return weight >= Weight::latest_press; }
    [[nodiscard]] bool tells_more_than(const Reason& other) const {
        return std::pair{weight, since} > std::pair{other.weight, other.since};
    }
};

/// A mouse or a wheel reports now and then while it moves, so it counts as moving for this long after a report.
constexpr Time still_moving = std::chrono::milliseconds{250};

/// Puts a time in place of `{ms}`.
std::string with_time(std::string text, Time time) {
    constexpr std::string_view mark = "{ms}";
    const std::size_t place = text.find(mark);
    const auto count = std::chrono::duration_cast<std::chrono::milliseconds>(time).count();
    return place == std::string::npos ? text : text.replace(place, mark.size(), std::to_string(count) + " ms");
}

class Explainer {
public:
    Explainer(const Cursor& cursor, Player player)
        : player_(cursor.player(player.index())), eval_(player_.evaluation()) {}

    [[nodiscard]] const Tables& tables() const { return *eval_.tables; }

    void add(const Source& source) {
        if (source.role == Role::modifier) return;
        Reason reason = reason_for(source);
        if (reasons_.empty() || reasons_.back().first->name != source.name) {
            reasons_.emplace_back(&source, std::move(reason));
        } else if (reason.tells_more_than(reasons_.back().second)) {
            reasons_.back() = {&source, std::move(reason)};
        }
    }

    /// The present comes first, then the past from the latest back, then the rest as they were added.
    [[nodiscard]] std::vector<Explanation> take() {
        std::ranges::stable_sort(reasons_, [](const auto& a, const auto& b) {
            return a.second.touched() && a.second.tells_more_than(b.second);
        });
        std::vector<Explanation> explanations;
        explanations.reserve(reasons_.size());
        for (auto& [source, reason] : reasons_) {
            explanations.push_back({{source->action},
                                    {source->context},
                                    tables().names[source->name],
                                    std::move(reason.text),
                                    reason.touched()});
        }
        return explanations;
    }

private:
    [[nodiscard]] Reason reason_for(const Source& source) const {
        const Outcome& latest = player_.presses().outcome(source);
        for (const ActivePress& press : player_.presses().all()) {
            const char* reason = source.role == Role::key ? player_.values().reason(*source.binding) : latest.reason;
            if (press.source != &source || press.lingering) continue;
            const Outcome held{press.route, press.since, reason};
            return {sequence_words(source, held).value_or(words(source, held)), Weight::now, press.since};
        }
        if (std::optional<Reason> reason = deflection(source)) return *reason;
        if (std::optional<Reason> reason = movement(source)) return *reason;
        if (std::optional<Reason> reason = other_players(source)) return *reason;
        if (const char* reason = player_.values().reason(*source.binding)) return {reason, Weight::now, latest.at};

        if (latest.route.verdict != Verdict::untouched) {
            return {sequence_words(source, latest).value_or("last press: " + words(source, latest)),
                    Weight::latest_press, latest.at};
        }
        const Route route = is_pressed(source.role) ? player_.router().reach(source) : stream_route(source);
        if (!route.acts()) return {words(source, {route})};
        bool has_device = false;
        eval_.for_each_level(source, [&has_device](Port /*port*/, Vec2 /*level*/) { has_device = true; });
        if (!has_device) return {"this player has no such device", Weight::other_devices};
        return {is_pressed(source.role) ? "not pressed" : source.role == Role::level ? "at rest" : "ready"};
    }

    /// For a source without a press: an axis that it has lost, if any.
    [[nodiscard]] Route stream_route(const Source& source) const {
        const Route across = player_.router().judge_now(source, source.axes == y_axis ? y_axis : x_axis);
        return across.acts() && source.axes != x_axis ? player_.router().judge_now(source, y_axis) : across;
    }

    [[nodiscard]] static float amount(const Source& source, Vec2 level) {
        return source.part == Part::whole ? length(level) : std::fabs(read_part(level, source.part));
    }

    /// An analog control that is away from rest.
    [[nodiscard]] std::optional<Reason> deflection(const Source& source) const {
        bool moved = false;
        bool beyond_zone = false;
        eval_.for_each_level(source, [&](Port /*port*/, Vec2 level) {
            moved = moved || amount(source, level) > 0;
            beyond_zone = beyond_zone || Shaper::through_zone(source, level) != Vec2{};
        });
        if (!moved || !source.analog) return std::nullopt;
        if (source.role != Role::level) return Reason{"below the threshold", Weight::now};
        const Route route = stream_route(source);
        return Reason{!route.acts() || beyond_zone
                          ? words(source, {.route = route, .reason = player_.values().reason(*source.binding)})
                          : "inside the dead zone",
                      Weight::now};
    }

    /// A mouse, a wheel or a finger that has moved.
    [[nodiscard]] std::optional<Reason> movement(const Source& source) const {
        if (player_.values().is_pushed_over(source)) return Reason{words(source, {stream_route(source)}), Weight::now};
        const Time moved = player_.values().moved(source);
        if (moved == never) return std::nullopt;
        const std::string text = words(source, {stream_route(source)});
        if (eval_.now - moved <= still_moving) return Reason{text, Weight::now, moved};
        return Reason{"last move: " + text, Weight::latest_press, moved};
    }

    /// A press that reached a sequence tells how the whole of that stands, unless it is the one that completed it.
    [[nodiscard]] std::optional<std::string> sequence_words(const Source& source, const Outcome& outcome) const {
        if (source.role != Role::sequence_step || !outcome.route.acts()) return std::nullopt;
        const CompiledBinding& binding = *source.binding;
        switch (player_.presses().sequences().attempt(binding.index)) {
            case Sequences::Attempt::abandoned: return "the sequence was broken off by a cancel or by blocking";
            case Sequences::Attempt::under_way: return "in order; the sequence goes on";
            case Sequences::Attempt::out_of_order: return "the sequence was pressed out of order";
            case Sequences::Attempt::timed_out: return with_time("the sequence timed out after {ms}", binding.ms);
            case Sequences::Attempt::completed: break;
        }
        if (source.step + 1U == binding.spec->sequence.size()) return std::nullopt;
        return "the sequence was completed";
    }

    /// The control is held, or was the last to be pressed, on a device that is not this player's.
    [[nodiscard]] std::optional<Reason> other_players(const Source& source) const {
        for (Port port = 0; port < port_count; ++port) {
            const DeviceLevels& device = eval_.device(port);
            if (device.levels.empty() || device.attachment.kind != source.kind || eval_.devices.has(port)) continue;
            const bool pressed_last = eval_.world->last_pressed == std::pair{source.control, port};
            if (!device.has(source.needs) || (amount(source, level_of(source, device)) < 0.5F && !pressed_last))
                continue;
            if (device.attachment.players == 0) return Reason{"its device has no seat", Weight::now};
            return Reason{"belongs to player " + std::to_string(std::countr_zero(device.attachment.players) + 1),
                          Weight::now};
        }
        return std::nullopt;
    }

    [[nodiscard]] std::string context_name(Index context) const {
        return in_quotes(tables().profile->contexts[context].name);
    }

    [[nodiscard]] std::string chord_name(Index source) const {
        if (source == no_index) return "a longer chord";
        const Source& chord = tables().sources[source];
        return tables().names[chord.name] + " (" + tables().profile->actions[chord.action].name + ")";
    }

    [[nodiscard]] std::string words(const Source& source, const Outcome& outcome) const {
        const CompiledBinding& binding = *source.binding;
        const Route& route = outcome.route;
        switch (route.verdict) {
            case Verdict::acts: return outcome.reason == nullptr ? "acts" : with_time(outcome.reason, binding.ms);
            case Verdict::untouched: return "not pressed";
            case Verdict::paused: return "the reader is paused";
            case Verdict::disabled: return "this kind of device is switched off";
            case Verdict::taken_by_ui: return "taken by the UI";
            case Verdict::inactive: return "the context " + context_name(source.context) + " is not on the stack";
            case Verdict::blocked: return "blocked by " + context_name(route.blocker);
            case Verdict::suspended: return "suspended by " + binding.spec->unless;
            case Verdict::lacks_modifiers: return "the rest of the chord was not held first";
            case Verdict::extra_modifiers:
                return "spoiled by a modifier, since " + context_name(source.context) + " is exact";
            case Verdict::system_key: return "Tab under Alt or Command is the system's own";
            case Verdict::used_by_chord: return "no tap, since a chord used it as its modifier";
            case Verdict::hidden: return "hidden by " + chord_name(route.blocker);
            case Verdict::chord_ended: return "the chord ended when a modifier was let go";
            case Verdict::stale: return "waiting for a fresh press";
            case Verdict::cancelled:
                return source.kind == action_kind ? "cancelled, as that action was"
                                                  : "cancelled: focus or the device was lost";
            case Verdict::waiting: return "waiting to see whether it is " + chord_name(route.blocker);
        }
        return {};
    }

    const Evaluator& player_;
    const Evaluation& eval_;
    std::vector<std::pair<const Source*, Reason>> reasons_;
};

}  // namespace

std::vector<Explanation> explain(const Cursor& cursor, Player player, ActionId action) {
    Explainer explainer{cursor, player};
    const Tables& tables = explainer.tables();
    if (action.index < tables.actions.size()) {
        for (const Index binding : tables.actions[action.index].bindings) {
            for (const Source& source : tables.bindings[binding].sources.of(tables.sources)) explainer.add(source);
        }
    }
    std::vector<Explanation> explanations = explainer.take();
    if (explanations.empty()) explanations.push_back({.action = action, .reason = "nothing is bound to it"});
    return explanations;
}

std::vector<Explanation> explain(const Cursor& cursor, Player player, const ControlCatalog& catalog, Control control) {
    Explainer explainer{cursor, player};
    // An action that a reload has just added is in the catalog before the reader has its tables.
    if (catalog.contains(control) && key_of(control) < explainer.tables().group_of.size()) {
        const bool is_cross = catalog.type(control) == ControlType::cross;
        for (const Part part : {Part::whole, Part::up, Part::down, Part::left, Part::right}) {
            const bool named = control.part == part || control.part == Part::whole || control.part >= Part::x;
            if (is_cross ? !named : part != Part::whole) continue;
            for (const Source* source : explainer.tables().all(key_of_button(control[part]))) explainer.add(*source);
        }
    }
    std::vector<Explanation> explanations = explainer.take();
    if (explanations.empty())
        explanations.push_back({.control = catalog.name(control), .reason = "it is bound to nothing"});
    return explanations;
}

}  // namespace tiller::detail
