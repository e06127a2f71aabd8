"""Plays the C example in a real window: it jumps, walks, turns, pauses, rebinds, saves, and loads that again.

usage: play_example.py PROGRAM FONT_FILE, on an X display. Whoever runs it sets the time-out.
"""

import re
import select
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

EXAMPLE = Path(__file__).resolve().parents[2] / "examples/c"
COMMAND = sys.argv[1:]


def xdotool(*words):
    subprocess.run(["xdotool", *words], check=True, stdout=subprocess.DEVNULL)


class Example(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        shutil.copy(EXAMPLE / "controls.toml", self.folder)

    def start(self):
        xdotool("mousemove", "1", "1")  # Away from the rows, which would take the focus from the keys.
        # Errors join the output, where no line may come unexpected.
        self.game = self.enterContext(
            subprocess.Popen(COMMAND, cwd=self.folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
        )
        self.addCleanup(self.game.kill)
        xdotool("search", "--sync", "--all", "--onlyvisible", "--pid", str(self.game.pid), "--name", "First game in C",
                "windowfocus", "--sync")

    def press(self, key, answer):
        xdotool("key", key)
        line = ""
        while not line.startswith(("jump", "screen", "tiller")):  # Graphics drivers have their say too.
            line = self.game.stdout.readline()
            self.assertNotEqual(line, "", "the game has ended")
        print(key, "->", line, end="", flush=True)
        self.assertRegex(line, answer)
        return line

    def jump(self, key="space"):
        return [int(number) for number in re.findall(r"-?\d+", self.press(key, "^jump at"))]

    def test_getting_started(self):
        self.start()
        self.assertEqual(self.jump()[:2], [640, 360])

        xdotool("keydown", "w")
        while self.jump()[1] >= 360:
            pass
        xdotool("keyup", "w")

        facing = self.jump()[2]
        while self.jump()[2] < facing + 20:
            xdotool("mousemove_relative", "100", "0")

        row = self.press("Escape", "^screen: Move")
        while not row.startswith("screen: Jump, Space"):
            row = self.press("Down", "^screen: ")
        self.press("Return", "^screen: Press a key .* for Jump")
        self.press("j", "^screen: Jump, J")
        self.press("Escape", "^screen: Keep your changes")
        self.press("Return", "^screen: $")
        # The steps resume a frame later, and wait for a fresh press.
        while not select.select([self.game.stdout], [], [], 0.1)[0]:
            xdotool("key", "j")
        self.jump("j")
        self.assertIn('jump.keyboard = ["key.j"]', (self.folder / "my-controls.toml").read_text())

        self.game.kill()
        self.game.wait()
        self.start()
        self.assertEqual(self.jump("j")[:2], [640, 360])


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
