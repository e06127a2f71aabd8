#include "input.hpp"

#include <algorithm>
#include <string>

#include "tiller/profile_fields.hpp"
#include "tiller/profile_file.hpp"

namespace tiller::detail::capi {

void* InputObject::room_for(std::size_t bytes) {
    if (std::exchange(kept_in_frame_, frame_serial()) != frame_serial()) kept_count_ = 0;
    if (kept_count_ == kept_.size()) kept_.emplace_back();
    std::vector<std::byte>& room = kept_[kept_count_++];
    if (room.size() < bytes) room.resize(bytes);
    return room.data();
}

const char* InputObject::keep(std::string_view text) {
    if (text.empty()) return "";
    auto* copy = static_cast<char*>(room_for(text.size() + 1));
    copy[text.copy(copy, text.size())] = '\0';
    return copy;
}

Object* find_input(Call& call, TillerInput input) {
    return call.find<InputObject>(input.id);
}

Input& input_of(Object& input) {
    return static_cast<InputObject&>(input).input;
}

Player one_player(Call& call, const InputObject* input, int number) {
    if (!call.ok()) return {};
    if (number >= 1 && number <= input->input.player_count()) return Player{number};
    call.fail(TILLER_ERROR_ARGUMENT,
              number == TILLER_EVERY_PLAYER
                  ? "this is for one player, so it cannot take TILLER_EVERY_PLAYER"
                  : "there is no player " + std::to_string(number) + ": they count from 1 to the profile's `players`");
    return {};
}

Player some_players(Call& call, const InputObject* input, int number) {
    return number == TILLER_EVERY_PLAYER ? every_player : one_player(call, input, number);
}

ActionId action_of(Call& call, const InputObject* input, TillerAction action, std::initializer_list<ActionType> types) {
    if (!call.ok()) return {};
    const std::vector<Action>& actions = input->input.profile().actions;
    if (action.input.id != input->id || action.index >= actions.size()) {
        call.fail(TILLER_ERROR_ID,
                  action.input.id == 0 ? "this TillerAction is null" : "this TillerAction is not one of this input's");
        return {};
    }
    const Action& found = actions[action.index];
    if (types.size() != 0 && std::ranges::count(types, found.type) == 0) {
        const std::string_view type = type_of<ActionType>().choices[static_cast<std::size_t>(found.type)];
        call.fail(TILLER_ERROR_ARGUMENT,
                  "the action '" + found.name + "' is of type " + std::string{type} + ", which this does not take");
    }
    return {action.index};
}

const Device* listed_device(Call& call, const InputObject* input, TillerDevice device) {
    if (!call.ok()) return nullptr;
    const Device* found = input->input.device(to_handle(device));
    if (found == nullptr) call.fail(TILLER_ERROR_ID, "there is no device " + std::to_string(device));
    return found;
}

DeviceHandle connected_device(Call& call, const InputObject* input, TillerDevice device) {
    const Device* found = listed_device(call, input, device);
    if (found != nullptr && !found->connected) call.fail(TILLER_ERROR_ID, "that device has been unplugged");
    return to_handle(device);
}

std::string_view kind_name(const Input& input, DeviceKind kind) {
    return kind == DeviceKind::keyboard ? "keyboard" : input.catalog().name(kind);
}

DeviceKind device_kind(Call& call, const InputObject* input, std::string_view name) {
    if (!call.ok()) return {};
    const std::size_t count = input->input.catalog().kind_count();
    const auto name_at = [&](std::size_t kind) { return kind_name(input->input, static_cast<DeviceKind>(kind)); };
    for (std::size_t kind = 0; kind < count; ++kind) {
        if (name_at(kind) == name) return static_cast<DeviceKind>(kind);
    }
    std::string message = "there is no kind of device '" + std::string{name} + "'; there are ";
    for (std::size_t kind = 0; kind < count; ++kind) message.append(kind == 0 ? "" : ", ").append(name_at(kind));
    call.fail(TILLER_ERROR_NAME, message);
    return {};
}

Result<Profile> read_profile(const char* path, const char* text) {
    if (text == nullptr) return load_profile(path);
    return parse_profile(text, path != nullptr ? path : "profile");
}

namespace {

ContextId context_named(CallOn<InputObject>& call, const char* name) {
    if (!call.given(name, "context")) return {};
    const Result<ContextId> context = call->input.find_context(name);
    return call.report(TILLER_ERROR_NAME, context.errors()) ? context.value() : ContextId{};
}

/// A call on an action, and so on its input.
struct ActionCall : CallOn<InputObject> {
    ActionCall(const char* function, TillerAction given, std::initializer_list<ActionType> types = {})
        : CallOn(function, given.input.id), action(action_of(*this, object(), given, types)) {}

    ActionId action;
};

}  // namespace
}  // namespace tiller::detail::capi

using namespace tiller;
using namespace tiller::detail::capi;

TillerInput tiller_input_create(const TillerInputDef* def) {
    Call call{__func__};
    const auto [path, text, capacity] = or_defaults(def);
    call.require(path != nullptr || text != nullptr, "give the profile as `path` or as `text`");
    if (!call.require(capacity == 0 || within(capacity, 16, 1 << 20), "`event_capacity` is 16 to 1,048,576")) return {};
    InputOptions options;
    if (capacity != 0) options.event_capacity = static_cast<std::size_t>(capacity);

    const Result<Profile> profile = read_profile(path, text);
    if (!call.report(TILLER_ERROR_DATA, profile ? check_registered(profile.value(), options) : profile.errors()))
        return {};
    return {call.create<InputObject>(nullptr, profile.value(), options)};
}

void tiller_input_destroy(TillerInput input) {
    Call{__func__}.destroy(input.id, InputObject::kind);
}

bool tiller_input_is_valid(TillerInput input) {
    return look_up(input.id, InputObject::kind) != nullptr;
}

TillerAction tiller_input_action(TillerInput input, const char* name) {
    CallOn<InputObject> call{__func__, input.id};
    if (!call.given(name, "name")) return {};
    const Result<ActionId> action = call->input.find_action(name);
    return call.report(TILLER_ERROR_NAME, action.errors()) ? TillerAction{input, action->index} : TillerAction{};
}

TillerActionType tiller_action_type(TillerAction action) {
    static_assert(same_number(TILLER_ACTION_POSITION - 1, ActionType::position));
    const ActionCall call{__func__, action};
    if (!call.ok()) return TILLER_ACTION_NONE;
    return static_cast<TillerActionType>(static_cast<int>(call->input.profile().actions[action.index].type) + 1);
}

const char* tiller_action_name(TillerAction action) {
    const ActionCall call{__func__, action};
    return call.ok() ? call->keep(call->input.profile().actions[action.index].name) : "";
}

const char* tiller_action_explain(TillerAction action, int player) {
    ActionCall call{__func__, action};
    const Player whose = one_player(call, call.object(), player);
    if (!call.ok()) return "";
    std::string lines;
    for (const Explanation& each : call->input.explain(call.action, whose))
        lines += each.control + (each.control.empty() ? "" : ": ") + each.reason + '\n';
    return call->keep(lines);
}

bool tiller_input_push_context(TillerInput input, const char* context, int player) {
    CallOn<InputObject> call{__func__, input.id};
    const ContextId which = context_named(call, context);
    const Player whose = some_players(call, call.object(), player);
    if (call.ok()) call->input.push_context(which, whose);
    return call.ok();
}

bool tiller_input_pop_context(TillerInput input, const char* context, int player) {
    CallOn<InputObject> call{__func__, input.id};
    const ContextId which = context_named(call, context);
    const Player whose = some_players(call, call.object(), player);
    if (call.ok()) call->input.pop_context(which, whose);
    return call.ok();
}

bool tiller_input_has_context(TillerInput input, const char* context, int player) {
    CallOn<InputObject> call{__func__, input.id};
    const ContextId which = context_named(call, context);
    const Player whose = one_player(call, call.object(), player);
    return call.ok() && call->input.has_context(which, whose);
}

bool tiller_action_set_toggle(TillerAction action, bool on, int player) {
    ActionCall call{__func__, action, {ActionType::button}};
    const Player whose = some_players(call, call.object(), player);
    if (call.ok()) call->input.set_toggle(Button{call.action}, on, whose);
    return call.ok();
}

bool tiller_action_set_scale(TillerAction action, const char* source, float factor, int player) {
    using Type = ActionType;
    ActionCall call{__func__, action, {Type::axis, Type::vector, Type::amount, Type::motion, Type::position}};
    const bool gyro = call.text(source, "source") == "pad.gyro";
    const DeviceKind kind = gyro ? DeviceKind::pad : device_kind(call, call.object(), or_empty(source));
    const Player whose = some_players(call, call.object(), player);
    if (!call.require(within(factor, -1e6, 1e6), "`factor` is within 1,000,000 either way")) return false;
    Input& input = call->input;
    gyro ? input.set_scale(call.action, pad::gyro, factor, whose) : input.set_scale(call.action, kind, factor, whose);
    return true;
}

bool tiller_input_capture_for_ui(TillerInput input, bool keyboard, bool mouse, bool pad) {
    const CallOn<InputObject> call{__func__, input.id};
    if (call.ok()) call->input.capture_for_ui(keyboard, mouse, pad);
    return call.ok();
}

bool tiller_input_allow_background(TillerInput input, bool on) {
    const CallOn<InputObject> call{__func__, input.id};
    if (call.ok()) call->input.allow_background(on);
    return call.ok();
}
