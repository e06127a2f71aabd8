#include <optional>

#include "input.hpp"

using namespace tiller;
using namespace tiller::detail::capi;

namespace {

static_assert(same_number(TILLER_PAD_JOYCON_RIGHT, PadFamily::joycon_right));
static_assert(same_number(TILLER_NOTICE_BATTERY_LOW, NoticeType::battery_low));
static_assert(same_number(TILLER_TOUCH_SCREEN - 1, DeviceHandle::touch));

TillerDeviceInfo info_of(InputObject& input, const Device& device) {
    return {.device = to_c(device.handle),
            .kind = input.keep(kind_name(input.input, device.kind)),
            .name = input.keep(device.name),
            .id = input.keep(device.id),
            .serial = input.keep(device.serial),
            .family = static_cast<TillerPadFamily>(device.family),
            .players = device.players,
            .battery = device.battery.level.value_or(-1.0F),
            .charging = device.battery.charging,
            .connected = device.connected,
            .enabled = device.enabled};
}

}  // namespace

TillerDeviceInfos tiller_input_devices(TillerInput input) {
    const CallOn<InputObject> call{__func__, input.id};
    if (!call.ok()) return {};
    return call->keep_list<TillerDeviceInfos>(call->input.devices(),
                                              [&](const Device& device) { return info_of(*call.object(), device); });
}

TillerDeviceInfo tiller_input_device_info(TillerInput input, TillerDevice device) {
    CallOn<InputObject> call{__func__, input.id};
    const Device* found = listed_device(call, call.object(), device);
    if (found == nullptr) return {.kind = "", .name = "", .id = "", .serial = "", .battery = -1};
    return info_of(*call.object(), *found);
}

TillerNotices tiller_input_notices(TillerInput input) {
    const CallOn<InputObject> call{__func__, input.id};
    if (!call.ok()) return {};
    return call->keep_list<TillerNotices>(call->input.notices(), [](const Notice& notice) {
        return TillerNotice{static_cast<TillerNoticeType>(notice.type), to_c(notice.device), notice.player.number()};
    });
}

TillerDevice tiller_input_device_in_use(TillerInput input, int player) {
    CallOn<InputObject> call{__func__, input.id};
    const Player whose = one_player(call, call.object(), player);
    return to_c(call.ok() ? call->input.device_in_use(whose) : DeviceHandle::none);
}

bool tiller_input_enable_device(TillerInput input, TillerDevice device, bool on) {
    CallOn<InputObject> call{__func__, input.id};
    const DeviceHandle handle = connected_device(call, call.object(), device);
    if (call.ok()) call->input.enable(handle, on);
    return call.ok();
}

bool tiller_input_enable_kind(TillerInput input, const char* kind, bool on) {
    CallOn<InputObject> call{__func__, input.id};
    const DeviceKind which = device_kind(call, call.object(), call.text(kind, "kind"));
    if (call.ok()) call->input.enable(which, on);
    return call.ok();
}

int tiller_input_player_count(TillerInput input) {
    const CallOn<InputObject> call{__func__, input.id};
    return call.ok() ? call->input.player_count() : 0;
}

bool tiller_input_has_joined(TillerInput input, int player) {
    CallOn<InputObject> call{__func__, input.id};
    const Player whose = one_player(call, call.object(), player);
    return call.ok() && call->input.joined(whose);
}

bool tiller_input_allow_joining(TillerInput input, bool on) {
    const CallOn<InputObject> call{__func__, input.id};
    if (call.ok()) call->input.allow_joining(on);
    return call.ok();
}

bool tiller_input_play_solo(TillerInput input) {
    const CallOn<InputObject> call{__func__, input.id};
    if (call.ok()) call->input.play_solo();
    return call.ok();
}

bool tiller_input_is_solo(TillerInput input) {
    const CallOn<InputObject> call{__func__, input.id};
    return call.ok() && call->input.solo();
}

bool tiller_input_assign(TillerInput input, TillerDevice device, int player, bool shared) {
    CallOn<InputObject> call{__func__, input.id};
    const DeviceHandle handle = connected_device(call, call.object(), device);
    const Player whose = one_player(call, call.object(), player);
    if (call.ok()) call->input.assign(handle, whose, shared);
    return call.ok();
}

bool tiller_input_leave(TillerInput input, int player) {
    CallOn<InputObject> call{__func__, input.id};
    const Player whose = one_player(call, call.object(), player);
    if (call.ok()) call->input.leave(whose);
    return call.ok();
}

bool tiller_input_is_muted(TillerInput input, int player) {
    CallOn<InputObject> call{__func__, input.id};
    const Player whose = one_player(call, call.object(), player);
    return call.ok() && call->input.muted(whose);
}

bool tiller_input_mute(TillerInput input, bool on, int player) {
    CallOn<InputObject> call{__func__, input.id};
    const Player whose = some_players(call, call.object(), player);
    if (call.ok()) call->input.mute(on, whose);
    return call.ok();
}

bool tiller_input_rumble(TillerInput input, const TillerRumbleDef* def, int player) {
    CallOn<InputObject> call{__func__, input.id};
    const TillerRumbleDef given = or_defaults(def);
    const Rumble effect{.low = given.low,
                        .high = given.high,
                        .duration = duration(call, given.duration, Rumble{}.duration),
                        .attack = duration(call, given.attack),
                        .fade = duration(call, given.fade),
                        .left_trigger = given.left_trigger,
                        .right_trigger = given.right_trigger};
    const Player whose = some_players(call, call.object(), player);
    if (call.ok()) call->input.rumble(effect, whose);
    return call.ok();
}

bool tiller_input_stop_rumble(TillerInput input, int player) {
    CallOn<InputObject> call{__func__, input.id};
    const Player whose = some_players(call, call.object(), player);
    if (call.ok()) call->input.stop_rumble(whose);
    return call.ok();
}

bool tiller_input_set_rumble_strength(TillerInput input, float strength, int player) {
    CallOn<InputObject> call{__func__, input.id};
    const Player whose = some_players(call, call.object(), player);
    if (call.ok()) call->input.set_rumble_strength(strength, whose);
    return call.ok();
}

bool tiller_input_set_light(TillerInput input, const TillerColor* color, int player) {
    CallOn<InputObject> call{__func__, input.id};
    const Player whose = some_players(call, call.object(), player);
    if (!call.ok()) return false;
    call->input.set_light(color != nullptr ? std::optional{Color{color->r, color->g, color->b}} : std::nullopt, whose);
    return true;
}
