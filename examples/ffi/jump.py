"""Tiller from Python, through its shared library: presses keys, rebinds Jump, and presses them again.

usage: jump.py LIBRARY
"""

import sys
from ctypes import CDLL, Structure, byref, c_bool, c_char_p, c_double, c_float, c_int, c_uint32

PROFILE = b"""
format = 1
actions.jump = "button"
bindings.play.jump = ["key.space", "pad.south"]
"""


# These follow tiller/tiller.h. An id is a struct of one number, so one class serves for all.
class Id(Structure):
    _fields_ = (("id", c_uint32),)


class Error(Structure):
    _fields_ = (("code", c_int), ("function", c_char_p), ("message", c_char_p), ("for_player", c_char_p))


class InputDef(Structure):
    _fields_ = (("path", c_char_p), ("text", c_char_p), ("event_capacity", c_int))


class Action(Structure):
    _fields_ = (("input", Id), ("index", c_uint32))


class Step(Structure):
    _fields_ = (("reader", c_uint32), ("serial", c_uint32), ("player", c_int))


class Pointer(Structure):
    _fields_ = (("window", c_float * 2), ("unit", c_float * 2), ("known", c_bool), ("inside", c_bool))


class Button(Structure):
    _fields_ = (
        *((name, c_bool) for name in ("pressed", "released", "cancelled", "held")),
        *((name, c_int) for name in ("presses", "releases", "cancels")),
        ("progress", c_float),
        ("pointer", Pointer),
    )


class Event(Structure):
    _fields_ = (
        ("control", Id),
        *((name, c_float) for name in "xyz"),
        ("device", c_uint32),
        ("seconds", c_float),
        ("time", c_double),
    )


class Slot(Structure):
    _fields_ = (("action", c_char_p), ("side", c_int), ("index", c_int), ("device", c_char_p), ("context", c_char_p))


def load(path: str) -> CDLL:
    tiller = CDLL(path)
    tiller.tiller_last_error.restype = Error
    tiller.tiller_input_create.restype = Id
    tiller.tiller_input_destroy.restype = None
    tiller.tiller_input_action.restype = Action
    tiller.tiller_input_control.restype = Id
    tiller.tiller_pump_create.restype = Id
    tiller.tiller_pump_push.restype = c_bool
    tiller.tiller_pump_frame.restype = Step
    tiller.tiller_step_button.restype = Button
    tiller.tiller_controls_create.restype = Id
    tiller.tiller_controls_bind.restype = c_bool
    return tiller


def main(library: str) -> None:
    tiller = load(library)
    game_input = tiller.tiller_input_create(byref(InputDef(text=PROFILE)))
    pump = tiller.tiller_pump_create(game_input, None)
    controls = tiller.tiller_controls_create(game_input, None)
    jump = tiller.tiller_input_action(game_input, b"jump")

    # A mistake is a value, and Python goes on.
    if tiller.tiller_input_action(game_input, b"jmup").input.id == 0:
        print(tiller.tiller_last_error().message.decode())

    def try_keys() -> None:
        for name in ("Space", "J"):
            key = tiller.tiller_input_control(game_input, f"key.{name}".encode())
            for level in (1, 0):
                tiller.tiller_pump_push(pump, byref(Event(control=key, x=level)))
            frame = tiller.tiller_pump_frame(pump)
            print(f"{name}:", "jump" if tiller.tiller_step_button(frame, jump).pressed else "nothing")

    try_keys()
    if not tiller.tiller_controls_bind(controls, byref(Slot(action=b"jump")), b"key.j", 0):
        sys.exit(tiller.tiller_last_error().message.decode())
    try_keys()
    tiller.tiller_input_destroy(game_input)


if __name__ == "__main__":
    main(sys.argv[1] if len(sys.argv) == 2 else sys.exit(__doc__))
