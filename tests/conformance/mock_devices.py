"""Runs a program among Linux event devices that it can plug in and move.

    python3 mock_devices.py umockdev-wrapper PROGRAM [ARGUMENT...]

The program writes the script's device lines (plug, unplug, button, axis, hat) and `centre DEVICE` and `stick DEVICE X Y`
to the descriptor that MOCK_DEVICES names, and gets one byte back when each has been done.
"""

import errno
import os
import socket
import struct
import subprocess
import sys
import time
from dataclasses import dataclass, field, replace

import gi

gi.require_version("UMockdev", "1.0")
from gi.repository import UMockdev  # noqa: E402

# From linux/input.h.
EV_SYN, EV_KEY, EV_ABS = 0, 1, 3
BTN_JOYSTICK = 0x120
ABS_HAT0X, ABS_HAT0Y = 0x10, 0x11
BUS_USB = 3
INPUT_PROP_ACCELEROMETER = 6
GET_VERSION, GET_ID, GET_NAME, GET_PROPERTIES = 0x01, 0x02, 0x06, 0x09
GET_KEYS, GET_BITS, GET_AXIS = 0x18, 0x20, 0x40


@dataclass(frozen=True)
class Axis:
    code: int
    low: int = -32768
    high: int = 32767
    rest: int = 0

    def raw(self, level):
        return round(level * (self.high if level > 0 else -self.low))


@dataclass(frozen=True)
class Model:
    name: str
    usb: tuple  # Vendor, product and version.
    buttons: dict = field(default_factory=dict)
    axes: dict = field(default_factory=dict)


def numbered(items):
    return {str(number): item for number, item in enumerate(items)}


HAT = {"hat_x": Axis(ABS_HAT0X, -1, 1), "hat_y": Axis(ABS_HAT0Y, -1, 1)}
STICKS = {"left_x": Axis(0), "left_y": Axis(1), "right_x": Axis(3), "right_y": Axis(4)}
PAD = Model(
    "Microsoft X-Box 360 pad",
    (0x045E, 0x028E, 0x0114),
    dict(south=0x130, east=0x131, west=0x133, north=0x134, left_shoulder=0x136, right_shoulder=0x137, back=0x13A,
         start=0x13B, guide=0x13C, left_thumb=0x13D, right_thumb=0x13E),
    STICKS | HAT | {"left_trigger": Axis(2, 0, 255), "right_trigger": Axis(5, 0, 255)},
)
JOYSTICK_BUTTONS = numbered(range(BTN_JOYSTICK, BTN_JOYSTICK + 4))

MODELS = {
    "pad": PAD,
    "stick": Model("Tiller Flight Stick", (0x1209, 1, 1), JOYSTICK_BUTTONS, numbered(map(Axis, range(3))) | HAT),
    "throttle": Model(
        "Tiller Throttle", (0x1209, 2, 1), JOYSTICK_BUTTONS, numbered([Axis(0), Axis(1), Axis(2, rest=-32768)])
    ),
    # Its triggers have not reported yet, so they read half way.
    "silent_pad": replace(PAD, axes=PAD.axes | {"left_trigger": Axis(2), "right_trigger": Axis(5)}),
    # Until their first report, the axes of these read 0, which is their low end.
    "unsigned_pad": replace(PAD, axes=PAD.axes | {name: Axis(axis.code, 0, 255) for name, axis in STICKS.items()}),
    "unsigned_stick": Model(
        "Tiller Flight Stick", (0x1209, 1, 1), JOYSTICK_BUTTONS, numbered(Axis(code, 0, 255) for code in range(3))
    ),
    # The second device that Linux makes for a pad with a gyro.
    "pad_sensors": Model(PAD.name + " Motion Sensors", PAD.usb, {}, numbered(map(Axis, range(6)))),
    # As Linux's own driver has it: by position.
    "switch_pad": Model(
        "Nintendo Switch Pro Controller",
        (0x057E, 0x2009, 0x8111),
        dict(south=0x130, east=0x131, north=0x133, west=0x134) | numbered(range(0x135, 0x13F)),
        STICKS | HAT,
    ),
    "steam_pad": replace(PAD, name="Microsoft X-Box 360 pad 0", usb=(0x28DE, 0x11FF, 0x0001)),
    # For tests that give it a mapping, which cannot be taken back.
    "arcade": Model("Tiller Arcade", (0x1209, 3, 1), JOYSTICK_BUTTONS, numbered(map(Axis, range(2)))),
}


def bits(codes, size):
    return sum(1 << code for code in codes).to_bytes(128, "little")[:size]


class Device(UMockdev.IoctlBase):
    def __init__(self, testbed, model, number):
        super().__init__()
        self.testbed = testbed
        self.model = model
        self.node = f"/dev/input/event{number}"
        self.path = f"/devices/virtual/input/input{number}/event{number}"
        self.levels = {EV_KEY: dict.fromkeys(model.buttons.values(), 0),
                       EV_ABS: {axis.code: axis.rest for axis in model.axes.values()}}

        testbed.attach_ioctl(self.node, self)
        role = "ID_INPUT_JOYSTICK" if model.buttons else "ID_INPUT_ACCELEROMETER"
        testbed.add_from_string(
            f"P: {self.path}\nN: input/event{number}\nE: SUBSYSTEM=input\nE: DEVNAME={self.node}\n"
            f"E: ID_INPUT=1\nE: {role}=1\nA: dev=13:{64 + number}\n"
            f"A: device/phys=usb-0000:00:14.0-{number}/input0\\n\n"
        )

    def unplug(self):
        self.testbed.remove_device("/sys" + self.path)

    def report(self, kind, changes):
        self.levels[kind].update(changes)
        seconds, microseconds = divmod(time.time_ns() // 1000, 1_000_000)
        events = [(kind, code, value) for code, value in changes.items()] + [(EV_SYN, 0, 0)]
        packet = b"".join(struct.pack("llHHi", seconds, microseconds, *event) for event in events)
        os.write(self.testbed.get_dev_fd(self.node), packet)

    def answer(self, number, size):
        if number == GET_VERSION:
            return struct.pack("i", 0x010001)
        if number == GET_ID:
            return struct.pack("4H", BUS_USB, *self.model.usb)
        if number == GET_NAME:
            return self.model.name.encode().ljust(size, b"\0")
        if number == GET_PROPERTIES:
            return bits([] if self.model.buttons else [INPUT_PROP_ACCELEROMETER], size)
        if number == GET_KEYS:
            return bits((code for code, down in self.levels[EV_KEY].items() if down), size)
        if number == GET_BITS:
            return bits([EV_SYN] + [kind for kind, levels in self.levels.items() if levels], size)
        if GET_BITS < number < GET_AXIS:
            return bits(self.levels.get(number - GET_BITS, ()), size)
        for axis in self.model.axes.values():
            if number == GET_AXIS + axis.code:
                return struct.pack("6i", self.levels[EV_ABS][axis.code], axis.low, axis.high, 0, 0, 0)
        return None

    def do_handle_ioctl(self, client):
        request = client.get_request()
        size, group, number = (request >> 16) & 0x3FFF, chr((request >> 8) & 0xFF), request & 0xFF
        reply = self.answer(number, size) if group == "E" else None
        if reply is None:
            client.complete(-1, errno.ENOTTY)
        else:
            client.get_arg().resolve(0, size).update(0, reply)
            client.complete(len(self.model.name) + 1 if number == GET_NAME else 0, 0)
        return True


class Desk:
    """Each public method is one kind of line."""

    def __init__(self):
        self.testbed = UMockdev.Testbed.new()
        self.devices = {}
        self.plugged_so_far = 0
        # The libraries watch /dev/input only if it is there when they start, and umockdev removes it when empty.
        os.makedirs(self.testbed.get_root_dir() + "/dev/input/by-id")

    def plug(self, name):
        self.devices[name] = Device(self.testbed, MODELS[name], self.plugged_so_far)
        self.plugged_so_far += 1

    def unplug(self, name):
        for each in list(self.devices) if name == "all" else [name]:
            self.devices.pop(each).unplug()

    def button(self, name, control, down):
        self.devices[name].report(EV_KEY, {MODELS[name].buttons[control]: int(down)})

    def axis(self, name, control, level):
        axis = MODELS[name].axes[control]
        self.devices[name].report(EV_ABS, {axis.code: axis.raw(float(level))})

    def stick(self, name, x, y):
        """One report of the left stick. As the kernel does, it leaves out an axis that has not changed."""
        device, axes = self.devices[name], MODELS[name].axes
        levels = {axes[control].code: axes[control].raw(float(to)) for control, to in (("left_x", x), ("left_y", y))}
        device.report(EV_ABS, {code: raw for code, raw in levels.items() if device.levels[EV_ABS][code] != raw})

    def centre(self, name):
        axes = [axis for control, axis in MODELS[name].axes.items() if "trigger" not in control]
        self.devices[name].report(EV_ABS, {axis.code: (axis.low + axis.high + 1) // 2 for axis in axes})

    def hat(self, name, x, y):
        self.devices[name].report(EV_ABS, {ABS_HAT0X: int(x), ABS_HAT0Y: int(y)})


def main():
    desk = Desk()
    ours, theirs = socket.socketpair()
    environment = os.environ | {"UMOCKDEV_DIR": desk.testbed.get_root_dir(), "MOCK_DEVICES": str(theirs.fileno())}
    # SDL then watches /dev/input, as GLFW does. Nothing is announced through udev: SDL leaves some of its monitors
    # unread, and umockdev aborts when one is full.
    environment["SDL_JOYSTICK_DISABLE_UDEV"] = "1"
    # As Steam starts a game.
    environment["SDL_GAMECONTROLLER_ALLOW_STEAM_VIRTUAL_GAMEPAD"] = "1"
    environment["SteamVirtualGamepadInfo"] = desk.testbed.get_root_dir() + "/steam-pads.txt"
    theirs.set_inheritable(True)
    with theirs:
        program = subprocess.Popen(sys.argv[1:], env=environment, close_fds=False)  # It may inherit WAYLAND_DESK's.
    with ours, ours.makefile() as lines:
        for line in lines:
            verb, *words = line.split()
            getattr(desk, verb)(*words)
            ours.sendall(b".")
    return program.wait()


if __name__ == "__main__":
    sys.exit(main())
