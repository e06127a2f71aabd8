"""Runs the tiller command, whose path is TILLER, on files in a folder of the test's own."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

PROFILE = """\
format = 1
start = ["play"]
[actions]
jump = "button"
save = "button"
holster = "button"
move = "vector"
look = "motion"
[bindings.play]
jump = ["key.space", "pad.south"]
save = "key.ctrl + key.s"
holster = { control = "key.r", on = "hold" }
move = [{ up = "key.w", down = "key.s" }, "pad.left_stick"]
look = [{ control = "mouse.motion", scale = 0.5 }, { control = "pad.right_stick", scale = 100 }]
[bindings.menu]
[contexts.menu]
blocks = "all"
"""


class ToolTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.write("c.toml", PROFILE)

    def write(self, name, text):
        (self.folder / name).write_bytes(text.encode())

    def tiller(self, *arguments, status=0, **options):
        result = subprocess.run([os.environ["TILLER"], *arguments], cwd=self.folder, capture_output=True,
                                encoding="utf-8", timeout=300, **options)
        self.assertEqual(result.returncode, status, result.stderr[:2000])
        return result

    def run_trace(self, lines, *arguments, **options):
        self.write("t.trace", "tiller-trace 1\n" + lines)
        return self.tiller("run", "c.toml", "t.trace", "--rate", "100", *arguments, **options)
