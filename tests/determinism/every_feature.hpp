#pragma once

#include <string_view>

namespace tiller::test {

/// A profile with every kind of shaping and trigger. It is text in a header so that the test needs no file system.
inline constexpr std::string_view every_feature = R"toml(
format = 1
start = ["base", "play"]

[actions]
none = "vector"
axial = "vector"
scaled_axial = "vector"
radial = "vector"
scaled_radial = "vector"
bow_tie = "vector"
scaled_bow_tie = "vector"
power = "vector"
points = "vector"
snap4 = "vector"
snap8 = "vector"
snapback = "vector"
ramped = "vector"
summed = { type = "vector", combine = "sum" }
overridden = { type = "vector", combine = "override" }
tilt = "vector"
thumb = "vector"
floating = "vector"
last = "axis"
first = "axis"
triggers = "axis"
wheel_axis = "axis"
look = { type = "motion", scale_while = { press = 0.4 } }
accelerated = "motion"
flick = "motion"
gyro_local = "motion"
gyro_player = "motion"
drag = "motion"
pinch = "amount"
zoom = "amount"
cursor = "position"
press = "button"
release = "button"
tap = "button"
hold = "button"
single_tap = "button"
double_tap = "button"
repeat = "button"
toggle = "button"
sequence = "button"
chord = "button"
together = "button"
shortcut = "button"
notch = "button"
analog = "button"
touch_button = "button"
menu_move = "vector"
menu_accept = "button"
drive = "axis"

[touch]
thumb = { type = "stick", at = [0.2, 0.7], radius = 0.15 }
floating = { type = "floating_stick", at = [0.6, 0.75], radius = 0.1, area = [0.3, 0.5] }
button = { type = "button", at = [0.9, 0.8], radius = 0.12 }

[bindings.base]
cursor = ["mouse.position", "touch.position"]

[bindings.play]
none = { control = "pad.left_stick", deadzone = { shape = "none" } }
axial = { control = "pad.left_stick", deadzone = { shape = "axial", inner = 0.2 } }
scaled_axial = { control = "pad.left_stick", deadzone = { shape = "scaled_axial", inner = 0.1, outer = 0.9 } }
radial = { control = "pad.left_stick", deadzone = { shape = "radial", inner = 0.25 } }
scaled_radial = { control = "pad.left_stick", invert = "y", scale = [1.3, 0.7] }
bow_tie = { control = "pad.left_stick", deadzone = { shape = "bow_tie", slope = 0.3 } }
scaled_bow_tie = { control = "pad.left_stick", deadzone = { shape = "scaled_bow_tie", slope = 0.2 } }
power = { control = "pad.right_stick", curve = 2.718 }
points = { control = "pad.right_stick", curve = [[0, 0], [0.6, 0.2], [1, 1]] }
snap4 = { control = "pad.right_stick", snap = 4 }
snap8 = { control = "pad.right_stick", snap = 8, digital = true }
snapback = { control = "pad.left_stick", snapback = true }
ramped = { up = "key.w", down = "key.s", left = "key.a", right = "key.d", ramp_ms = 130 }
summed = ["pad.dpad", "pad.left_stick"]
overridden = [{ up = "key.w", down = "key.s", left = "key.a", right = "key.d" }, "pad.right_stick"]
tilt = "pad.tilt"
thumb = "touch.thumb"
floating = "touch.floating"
last = { negative = "key.a", positive = "key.d", opposite = "last" }
first = { negative = "key.s", positive = "key.w", opposite = "first" }
triggers = { negative = "pad.left_trigger", positive = "pad.right_trigger" }
wheel_axis = { control = "joy.axis0", curve = 0.7 }
look = [{ control = "mouse.motion", scale = 0.1 }, { control = "pad.right_stick", scale = 120, curve = 1.5 }]
accelerated = { control = "pad.right_stick", scale = 90, acceleration = 1.5 }
flick = { control = "pad.right_stick", flick = true }
gyro_local = { control = "pad.gyro", smooth_below = 8, unless = "pad.west" }
gyro_player = { control = "pad.gyro", space = "player", scale = 2.5 }
drag = "touch.drag"
pinch = "touch.pinch"
zoom = ["mouse.wheel.y", { control = "pad.right_trigger", scale = 3 }]
press = ["key.space", "pad.south", "mouse.left"]
release = { control = "key.space", on = "release" }
tap = { control = "key.e", on = "tap" }
hold = { control = "key.e", on = "hold", ms = 250 }
single_tap = { control = "key.q", on = "single_tap" }
double_tap = { control = "key.q", on = "double_tap" }
repeat = { control = "pad.east", on = "repeat", ms = 150, every_ms = 35 }
toggle = { control = "pad.north", on = "toggle" }
sequence = { sequence = ["key.a", "key.d"], ms = 600 }
chord = "key.ctrl + key.s"
together = { control = "key.j + key.k", together_ms = 150 }
shortcut = "char.z"
notch = "mouse.wheel.up"
analog = { control = "pad.left_trigger", threshold = 0.6 }
touch_button = "touch.button"

[contexts.menu]
blocks = "all"

[bindings.menu]
menu_move = { control = "pad.left_stick", snap = 4 }
menu_accept = ["key.space", "pad.confirm"]

[bindings.car]
drive = ["pad.left_stick.x", { negative = "key.a", positive = "key.d", ramp_ms = 300 }]
)toml";

}  // namespace tiller::test
