"""As much of a Wayland client as it takes to send requests. Debian 12 has no package of one for Python."""

import socket
import struct
from collections.abc import Sequence
from pathlib import Path

# From wayland.xml.
DISPLAY = 1
SYNC, GET_REGISTRY = 0, 1
BIND = 0


def encode(argument: int | str) -> bytes:
    if isinstance(argument, int):
        return struct.pack("I", argument & 0xFFFFFFFF)
    text = argument.encode() + b"\0"
    return encode(len(text)) + text + bytes(-len(text) % 4)


class WaylandClient:
    def __init__(self, path: Path) -> None:
        self._socket = socket.socket(socket.AF_UNIX)
        self._socket.connect(str(path))
        self._events = self._socket.makefile("rb")
        self._last_id = DISPLAY
        self._globals: dict[str, int] = {}
        self._registry = self.create(DISPLAY, GET_REGISTRY)
        self.wait()

    def send(self, target: int, request: int, *arguments: int | str, files: Sequence[int] = ()) -> None:
        body = b"".join(map(encode, arguments))
        socket.send_fds(self._socket, [struct.pack("II", target, (8 + len(body)) << 16 | request) + body], files)

    def create(self, target: int, request: int, *arguments: int | str) -> int:
        """Sends a request whose last argument is a new object, and gives that."""
        self._last_id += 1
        self.send(target, request, *arguments, self._last_id)
        return self._last_id

    def bind(self, interface: str) -> int:
        """Gives version 1 of a global."""
        return self.create(self._registry, BIND, self._globals[interface], interface, 1)

    def wait(self) -> None:
        """Returns once the compositor has acted on every request."""
        callback = self.create(DISPLAY, SYNC)
        sender = None
        while sender != callback:
            sender, header = struct.unpack("II", self._events.read(8))
            event, body = header & 0xFFFF, self._events.read((header >> 16) - 8)
            if (sender, event) == (DISPLAY, 0):
                raise RuntimeError(f"the compositor refused a request: {body[12:]!r}")
            if (sender, event) == (self._registry, 0):
                name, length = struct.unpack_from("II", body)
                self._globals[body[8 : 8 + length - 1].decode()] = name
