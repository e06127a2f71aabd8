"""Runs a program on a Sway of its own that has no screen, with a keyboard and a mouse that the program can work.

    python3 wayland_desk.py PROGRAM [ARGUMENT...]

The program writes the lines of desk.hpp to the descriptor that WAYLAND_DESK names, and gets one byte back when each
has been done.
"""

import os
import pwd
import re
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from wayland_client import WaylandClient

# A power of two, so that no position is rounded on its way to a share of the screen and back.
SCREEN = 1024
CONFIG = f"""
output * mode {SCREEN}x{SCREEN}
xwayland disable
swaybg_command -
swaynag_command -
focus_follows_mouse no
mouse_warping none
seat * pointer_constraint enable
for_window [title=".*"] floating enable, border none
"""
KEYMAP = """xkb_keymap {
    xkb_keycodes { include "evdev" };
    xkb_types { include "complete" };
    xkb_compat { include "complete" };
    xkb_symbols { include "pc+LAYOUT+inet(evdev)" };
};\0"""

KEYS = {name: int(code) for name, code in re.findall(r"(\w+)=(\d+)", Path("keys.txt").read_text())}
BUTTONS = {"left": 0x110, "right": 0x111, "middle": 0x112, "back": 0x113, "forward": 0x114}
NOTCHES = {"up": (0, -1), "down": (0, 1), "left": (1, -1), "right": (1, 1)}  # The axis, and the way along it.
NOTCH_DEGREES = 15  # What libinput reports for most wheels.
FIXED_ONE = 256

# The requests of virtual-keyboard-unstable-v1.xml and wlr-virtual-pointer-unstable-v1.xml.
CREATE = 0
SET_KEYMAP, KEY, MODIFIERS = 0, 1, 2
MOTION, MOTION_ABSOLUTE, BUTTON, FRAME, AXIS_DISCRETE = 0, 1, 2, 4, 7


def wait_until(done: Callable[[], object], complaint: str) -> None:
    deadline = time.monotonic() + 60
    while not done():
        if time.monotonic() > deadline:
            raise TimeoutError(complaint)
        time.sleep(0.02)


def now() -> int:
    return time.monotonic_ns() // 1_000_000


@contextmanager
def sway(folder: Path) -> Iterator[None]:
    """Runs it with its sockets in that folder."""
    (folder / "config").write_text(CONFIG)
    (folder / "config").chmod(0o644)
    user = group = None
    if os.geteuid() == 0:  # Sway refuses to run as root.
        user, group = pwd.getpwnam("nobody")[2:4]
        os.chown(folder, user, group)
    environment = {
        "PATH": os.environ["PATH"],
        "XDG_RUNTIME_DIR": str(folder),
        "XDG_CACHE_HOME": str(folder),
        "SWAYSOCK": str(folder / "commands"),
        "WLR_BACKENDS": "headless",
        "WLR_RENDERER": "pixman",
    }
    # It would otherwise refuse a machine that has Nvidia's driver, although it uses no GPU here.
    command = ["sway", "--unsupported-gpu", "--config", str(folder / "config")]
    with subprocess.Popen(command, env=environment, user=user, group=group, cwd=folder) as process:
        try:
            wait_until(lambda: (folder / "commands").exists() or process.poll() is not None, "Sway did not start")
            yield
        finally:
            process.kill()


class Desk:
    """Each public method is one kind of line."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._corner = (0, 0)
        self._command("nop")  # It answers once it has read its configuration.
        self.client = WaylandClient(folder / "wayland-1")
        seat = self.client.bind("wl_seat")
        self._keyboard = self.client.create(self.client.bind("zwp_virtual_keyboard_manager_v1"), CREATE, seat)
        self._pointer = self.client.create(self.client.bind("zwlr_virtual_pointer_manager_v1"), CREATE, seat)
        self.layout("us")
        self.client.wait()

    def _command(self, text: str) -> None:
        """One that names the window fails until that has been shown."""
        command = ["swaymsg", "--quiet", "--socket", str(self._folder / "commands"), text]
        wait_until(lambda: subprocess.call(command) == 0, f"Sway refused: {text}")

    def _point(self, request: int, *arguments: int) -> None:
        self.client.send(self._pointer, request, now(), *arguments)
        self.client.send(self._pointer, FRAME)

    def layout(self, name: str) -> None:
        with tempfile.TemporaryFile(buffering=0) as file:
            size = file.write(KEYMAP.replace("LAYOUT", name).encode())
            self.client.send(self._keyboard, SET_KEYMAP, 1, size, files=[file.fileno()])

    def key(self, how: str, *names: str) -> None:
        for name in names:
            for down in {"down": [1], "up": [0], "tap": [1, 0]}[how]:
                self.client.send(self._keyboard, KEY, now(), KEYS[name], down)
                if name.endswith("_shift"):  # A virtual keyboard works out its modifiers itself.
                    self.client.send(self._keyboard, MODIFIERS, down, 0, 0, 0)

    def mouse(self, how: str, *words: str) -> None:
        if how == "to":
            x, y = (corner + int(word) for corner, word in zip(self._corner, words, strict=True))
            self._point(MOTION_ABSOLUTE, x, y, SCREEN, SCREEN)
        elif how == "by":
            self._point(MOTION, *(int(word) * FIXED_ONE for word in words))
        else:
            self._point(BUTTON, BUTTONS[words[0]], int(how == "down"))

    def wheel(self, direction: str) -> None:
        axis, way = NOTCHES[direction]
        self._point(AXIS_DISCRETE, axis, way * NOTCH_DEGREES * FIXED_ONE, way)

    def focus(self, where: str) -> None:
        self._command("focus parent" if where == "away" else "[floating] focus")

    def window(self, x: str, y: str, width: str, height: str) -> None:
        self._corner = (int(x), int(y))
        self._command(f"[floating] resize set {width} {height}, move absolute position {x} {y}")


def run(folder: Path) -> int:
    desk = Desk(folder)
    ours, theirs = socket.socketpair()
    environment = os.environ | {
        "XDG_RUNTIME_DIR": str(folder),
        "WAYLAND_DISPLAY": "wayland-1",
        "WAYLAND_DESK": str(theirs.fileno()),
    }
    environment.pop("DISPLAY", None)
    theirs.set_inheritable(True)
    with theirs:
        program = subprocess.Popen(sys.argv[1:], env=environment, close_fds=False)
    with ours, ours.makefile() as lines:
        for line in lines:
            verb, *words = line.split()
            getattr(desk, verb)(*words)
            desk.client.wait()
            ours.sendall(b".")
    return program.wait()


def main() -> int:
    with tempfile.TemporaryDirectory(prefix="tiller-sway-") as folder, sway(Path(folder)):
        return run(Path(folder))


if __name__ == "__main__":
    sys.exit(main())
