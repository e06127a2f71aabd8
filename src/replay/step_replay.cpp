#include <algorithm>
#include <array>
#include <bitset>
#include <istream>
#include <map>
#include <optional>
#include <utility>

#include "base/text.hpp"
#include "file/files.hpp"
#include "input/input_access.hpp"
#include "replay/handover.hpp"
#include "replay/step_blocks.hpp"
#include "replay/step_reader.hpp"
#include "tiller/input.hpp"
#include "tiller/limits.hpp"
#include "tiller/step_recording.hpp"

namespace tiller {
namespace {

using detail::SharedHolds;
using detail::StepAccess;
using detail::StepBuilder;
using detail::StepData;

/// For each recorded action, the one that it is today.
using Matches = std::vector<std::optional<ActionId>>;

Result<Matches> match_actions(const detail::RecordingHeader& header, std::span<const Action> actions) {
    std::map<std::string_view, std::size_t> unmatched;
    for (std::size_t i = 0; i < header.names.size(); ++i) unmatched.emplace(header.names[i], i);

    Matches matches(header.names.size());
    Errors errors;
    const auto match = [&](std::size_t action, std::string_view name) {
        const auto found = unmatched.find(name);
        if (found == unmatched.end()) return false;
        if (header.types[found->second] != actions[action].type) {
            errors.push_back({"the action " + detail::in_quotes(name) + " had another type when this was recorded"});
        }
        matches[found->second] = ActionId{static_cast<std::uint32_t>(action)};
        unmatched.erase(found);
        return true;
    };
    std::vector<std::size_t> renamed;
    for (std::size_t action = 0; action < actions.size(); ++action) {
        if (!match(action, actions[action].name)) renamed.push_back(action);
    }
    for (const std::size_t action : renamed) {
        for (const std::string& name : actions[action].was) {
            if (match(action, name)) break;
        }
    }
    if (unmatched.size() == matches.size() && !matches.empty()) {
        errors.push_back({"the recording has none of this profile's actions; is it another game's?"});
    }
    return errors.empty() ? Result<Matches>{std::move(matches)} : Result<Matches>{std::move(errors)};
}

/// A recording that has been read to its end once.
struct Recording {
    detail::BlockContents contents{};
    Matches matches{};
    std::int64_t length = 0;
    std::size_t most_events = 0;
};

Result<Recording> check_recording(std::span<const std::byte> file, std::span<const Action> actions,
                                  std::size_t players) {
    auto contents = detail::read_blocks(file);
    if (!contents) return contents.errors();
    Recording recording{.contents = std::move(contents).value()};

    detail::StepReader reader{recording.contents.bytes};
    if (reader.failed()) return Error{"the recording's list of actions is damaged or cut short"};
    if (reader.header().players > players) {
        return Error{"the recording has " + std::to_string(reader.header().players) + " players, and the profile " +
                     std::to_string(players)};
    }
    auto matches = match_actions(reader.header(), actions);
    if (!matches) return matches.errors();
    recording.matches = std::move(matches).value();

    for (; reader.advance(); ++recording.length) {
        for (const StepBuilder& side : reader.step().sides()) {
            recording.most_events = std::max(recording.most_events, side.data().events.size());
        }
    }
    if (reader.failed() && !(recording.contents.cut_short && reader.ran_out())) {
        return Error{"the recording is damaged after " + std::to_string(recording.length) + " steps"};
    }
    return recording;
}

void translate(const StepData& recorded, const Matches& matches, bool is_first, StepData& step) {
    for (std::size_t action = 0; action < matches.size(); ++action) {
        if (!matches[action]) continue;
        detail::ButtonData& button = step.buttons[matches[action]->index];
        const bool was_held = std::exchange(button, recorded.buttons[action]).held;
        // Steps that were left out of the recording may have held an edge.
        if (!is_first && was_held != detail::held_at_start(button)) {
            ++(was_held ? button.cancels : button.presses);
            const ActionEventType edge = was_held ? ActionEventType::cancelled : ActionEventType::pressed;
            step.events.push_back({step.span.start, *matches[action], edge, button.pointer.window});
        }
        step.values[matches[action]->index] = recorded.values[action];
    }
    for (const ActionEvent& event : recorded.events) {
        if (const auto action = matches[event.action.index]) {
            step.events.push_back({event.time, *action, event.type, event.value});
        }
    }
    step.skipped = recorded.skipped;
    step.resumed = recorded.resumed;
    step.events_dropped = recorded.events_dropped;
}

}  // namespace

class StepReplay::State {
public:
    explicit State(const Input& input)
        : actions_(input.profile().actions), interrupted_(static_cast<std::size_t>(input.player_count())) {
        while (sides_.size() < interrupted_.size())
            sides_.emplace_back(detail::InputAccess::actions(input), detail::usual_events(input));
        for (const StepBuilder& side : sides_) players_.push_back(&side.step());
        for (StepBuilder& side : sides_) side.link(players_);
    }

    Errors play(std::span<const std::byte> file) {
        auto checked = check_recording(file, actions_, sides_.size());
        if (!checked) return checked.errors();
        recording = std::move(checked).value();
        position = 0;
        reader_.emplace(recording.contents.bytes);
        reader_->step().reserve_events(recording.most_events);
        for (StepBuilder& side : sides_) side.reserve_events(recording.most_events);
        return {};
    }

    const Step& next() {
        reader_->advance();
        const std::span<const StepBuilder> recorded = reader_->step().sides();
        for (std::size_t player = 0; player < sides_.size(); ++player) {
            sides_[player].open(reader_->step().timing());
            StepData& step = sides_[player].rewrite();
            if (position == 0) begin_replay(step, interrupted_[player]);
            if (player < recorded.size()) translate(recorded[player].data(), recording.matches, position == 0, step);
            if (position == 0) forget_continued_holds(step, interrupted_[player]);
        }
        ++position;
        holds_ = SharedHolds::cancel;
        return *players_.front();
    }

    const Step& pass_live(const Step& live) {
        const StepData rest{.span = StepAccess::data(live, sides_.front().data().origin).span};
        for (Player player; player.index() < sides_.size(); player = Player{player.number() + 1}) {
            StepBuilder& side = sides_[player.index()];
            if (holds_ == SharedHolds::cancel) end_replay(side.rewrite(), interrupted_[player.index()]);
            const bool is_live = player.number() <= StepAccess::players(live);
            detail::hand_over(side, is_live ? StepAccess::data(live.player(player)) : rest, holds_);
        }
        holds_ = SharedHolds::go_on;
        return *players_.front();
    }

    Recording recording;
    std::int64_t position = 0;

private:
    using Actions = std::bitset<limits::actions>;

    // A cancel in the first step would make it differ from the original. So a hold that the replay cuts off is
    // cancelled when the replay ends.
    static void begin_replay(StepData& step, Actions& interrupted) {
        for (std::size_t action = 0; action < step.buttons.size(); ++action) {
            if (std::exchange(step.buttons[action], {}).held) interrupted[action] = true;
            step.values[action] = {};
        }
    }

    static void forget_continued_holds(const StepData& step, Actions& interrupted) {
        for (std::size_t action = 0; action < step.buttons.size(); ++action) {
            if (detail::held_at_start(step.buttons[action])) interrupted[action] = false;
        }
    }

    // No press of the replay may stay in a `PressBuffer`.
    static void end_replay(StepData& step, Actions& interrupted) {
        for (std::size_t action = 0; action < step.buttons.size(); ++action) {
            step.buttons[action] = {.held = step.buttons[action].held || interrupted[action]};
        }
        interrupted.reset();
    }

    std::vector<Action> actions_;
    std::vector<StepBuilder> sides_;  // What the game was last given, by player.
    std::vector<const Step*> players_;
    std::vector<Actions> interrupted_;
    SharedHolds holds_ = SharedHolds::first_step;  // How the next live step follows on.
    std::optional<detail::StepReader> reader_;
};

StepReplay::StepReplay(const Input& input) : state_(std::make_unique<State>(input)) {}
StepReplay::StepReplay(StepReplay&& other) noexcept = default;
StepReplay& StepReplay::operator=(StepReplay&& other) noexcept = default;
StepReplay::~StepReplay() = default;

Errors StepReplay::play(std::span<const std::byte> recording, std::string_view name) {
    Errors errors = state_->play(recording);
    for (Error& error : errors) error.file = name;
    return errors;
}

Errors StepReplay::play_file(const Path& path) {
    const auto opened = detail::open_file(path);
    if (!opened) return opened.errors();
    std::istream& file = *opened.value();
    std::vector<char> bytes;
    std::array<char, 4096> chunk{};
    while (file.read(chunk.data(), std::ssize(chunk)).gcount() > 0) {
        bytes.insert(bytes.end(), chunk.begin(), chunk.begin() + file.gcount());
        if (!detail::begins_as_recording(std::as_bytes(std::span{bytes}))) break;  // It may be huge, or endless.
    }
    if (file.bad()) return {{.message = "cannot read the file to its end", .file = path.text()}};
    return play(std::as_bytes(std::span{bytes}), path.text());
}

const Step& StepReplay::pass(const Step& live) {
    return playing() ? state_->next() : state_->pass_live(live);
}

const Step& StepReplay::next() {
    if (!playing()) detail::fail("StepReplay::next has no step left: ask playing() first, or use pass()");
    return state_->next();
}

void StepReplay::stop() {
    state_->position = length();
}

std::int64_t StepReplay::position() const {
    return state_->position;
}

std::int64_t StepReplay::length() const {
    return state_->recording.length;
}

bool StepReplay::cut_short() const {
    return state_->recording.contents.cut_short;
}

}  // namespace tiller
