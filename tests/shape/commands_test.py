"""`tiller plot` and `tiller diagnose`, as a user runs them: commands_test.py PATH_OF_TILLER."""

import json
import math
import random
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

TILLER = sys.argv.pop(1)
ROOT = Path(__file__).resolve().parents[2]


class Command(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def write(self, name, text):
        (self.folder / name).write_text(text, encoding="utf-8")
        return name

    def tiller(self, *arguments, status=0):
        done = subprocess.run([TILLER, *arguments], cwd=self.folder, capture_output=True, encoding="utf-8", timeout=300)
        self.assertEqual(done.returncode, status, done.stderr)
        return done.stderr if status else done.stdout


def elements(picture, look):
    return [element for element in picture.iter() if element.get("class") == look]


def points(path):
    numbers = [float(number) for number in re.findall(r"-?[\d.]+", path.get("d"))]
    return list(zip(numbers[::2], numbers[1::2]))


class Plot(Command):
    def profile(self, kind, binding, context="play"):
        text = f"format = 1\n[actions]\nit = '{kind}'\n[bindings.{context}]\nit = {binding}\n"
        return self.write("controls.toml", text)

    def plot(self, kind, binding, *options):
        self.tiller("plot", self.profile(kind, binding), "it", "-o", "it.svg", *options)
        return ElementTree.parse(self.folder / "it.svg").getroot()

    def dead_radii(self, picture):
        rim = elements(picture, "rim")[0]
        centre, radius = (float(rim.get("cx")), float(rim.get("cy"))), float(rim.get("r"))
        return [math.dist(point, centre) / radius for point in points(elements(picture, "dead")[0])]

    def test_draws_the_dead_zone_to_scale(self):
        for shape, corner in (("scaled_radial", 0.3), ("axial", 0.3 * math.sqrt(2))):
            binding = f"{{ control = 'pad.right_stick', deadzone = {{ shape = '{shape}', inner = 0.3 }} }}"
            picture = self.plot("vector", binding)
            self.assertAlmostEqual(min(self.dead_radii(picture)), 0.3, delta=0.005)
            self.assertAlmostEqual(max(self.dead_radii(picture)), corner, delta=0.005)
            self.assertEqual(bool(elements(picture, "held")), shape == "axial")

    def test_draws_a_triggers_curve_after_its_own_default_dead_zone(self):
        line = points(elements(self.plot("axis", "{ control = 'pad.left_trigger', curve = 2 }"), "straight")[0])
        (left, bottom), (right, top) = line[0], line[-1]
        for x, y in line:
            expected = min(max(((x - left) / (right - left) - 0.1) / 0.85, 0), 1) ** 2
            self.assertAlmostEqual((y - bottom) / (top - bottom), expected, delta=0.002)

    def test_has_a_row_for_each_analog_binding(self):
        bindings = """["key.ctrl + pad.left_stick.y", "joy.axis2", "joy.axis3.negative", "key.w",
                       { negative = "pad.left_trigger", positive = "pad.right_trigger" }]"""
        picture = self.plot("amount", bindings)
        self.assertEqual(
            [title.text for title in elements(picture, "title")],
            ["it: key.ctrl + pad.left_stick.y", "it: joy.axis2", "it: joy.axis3.negative",
             "it: pad.left_trigger, pad.right_trigger"])

    def test_shows_a_players_settings(self):
        settings = self.write("mine.toml", "format = 1\n[bindings.play]\nit.pad = [{ control = 'pad.right_stick', deadzone = 0.4 }]\n")
        picture = self.plot("vector", "'pad.left_stick'", "--settings", settings)
        self.assertAlmostEqual(min(self.dead_radii(picture)), 0.4, delta=0.005)

    def test_keeps_a_name_as_text(self):
        picture = self.plot("axis", "'joy[<b> & Söhne].axis0'")
        self.assertEqual(elements(picture, "title")[0].text, "it: joy[<b> & Söhne].axis0")

    def test_says_why_there_is_nothing_to_draw(self):
        for kind, binding, action, reason in (
            ("button", "'pad.left_trigger'", "it", "is a button"),
            ("motion", "'mouse.motion'", "it", "no stick, axis or trigger"),
            ("vector", "'pad.left_stick'", "itt", "did you mean 'it'"),
            ("vector", "'pad.lift_stick'", "it", "controls.toml:5:"),
        ):
            self.assertIn(reason, self.tiller("plot", self.profile(kind, binding), action, "-o", "it.svg", status=1))
            self.assertFalse((self.folder / "it.svg").exists())

    def test_neither_overwrites_its_input_nor_hides_a_failure_to_write(self):
        profile = self.profile("vector", "'pad.left_stick'")
        self.assertIn("would overwrite", self.tiller("plot", profile, "it", "-o", "./" + profile, status=1))
        self.tiller("check", profile)
        self.assertIn("none/it.svg: cannot write", self.tiller("plot", profile, "it", "-o", "none/it.svg", status=1))

    def test_the_manuals_pictures_are_current(self):
        pictures = sorted((ROOT / "docs/sticks").glob("*.svg"))
        self.assertTrue(pictures)
        for stored in pictures:
            shown = ElementTree.parse(stored).getroot()
            fresh = ElementTree.fromstring(self.tiller("plot", stored.with_name("shapes.toml"), stored.stem))
            self.assertEqual(list(shown.itertext()), list(fresh.itertext()), f"plot {stored.name} again")
            for look in ("dead", "straight"):  # to within rounding, which follows the C library's sine
                pairs = zip(*(points(elements(picture, look)[0]) for picture in (shown, fresh)), strict=True)
                self.assertLess(max(math.dist(*pair) for pair in pairs), 0.3, f"plot {stored.name} again")


class Diagnose(Command):
    def setUp(self):
        super().setUp()
        self.lines = ["tiller-trace 1", "0 connect pad1"]
        self.now = 0
        self.random = random.Random(1)

    def add(self, control, *values):
        self.lines.append(f"{self.now} pad1.{control} " + " ".join(f"{value:.4f}" for value in values))
        self.now += 8

    def hold(self, x, y, seconds):
        for _ in range(int(seconds * 125)):
            self.add("left_stick", x + self.random.uniform(-0.01, 0.01), y + self.random.uniform(-0.01, 0.01))

    def circle(self, width, height, degrees):
        for angle in range(0, degrees, 6):
            self.add("left_stick", width * math.cos(math.radians(angle)), height * math.sin(math.radians(angle)))

    def diagnose(self, *options, status=0):
        return self.tiller("diagnose", self.write("pad.trace", "\n".join(self.lines)), *options, status=status)

    def report(self):
        return {line.pop("control"): line for line in map(json.loads, self.diagnose("--json").splitlines())}

    def test_measures_a_worn_stick(self):
        self.hold(0.2, -0.1, 2)
        self.circle(1, 0.9, 400)
        stick = self.report()["pad1.left_stick"]
        self.assertLess(math.dist(stick["rest"], (0.2, -0.1)), 0.002)
        self.assertAlmostEqual(stick["noise"], 0.012, delta=0.002)
        self.assertAlmostEqual(stick["reach"], 0.9, delta=0.005)
        self.assertTrue(0.015 < stick["inner"] <= 0.04, stick)
        self.assertIn("may drift and miss full speed", self.diagnose())

    def test_is_not_misled_by_a_slow_walk_or_by_pushes_that_stop_short(self):
        self.hold(0.02, 0, 3)
        self.hold(0, 0.3, 2)
        self.circle(1, 1, 270)
        for degrees in range(0, 360, 10):
            for travel in (0.2, 0.55, 0.6, 0.65, 0.3):
                self.add("left_stick", travel * math.cos(math.radians(degrees)), travel * math.sin(math.radians(degrees)))
        stick = self.report()["pad1.left_stick"]
        self.assertLess(math.dist(stick["rest"], (0.02, 0)), 0.002)
        self.assertIsNone(stick["reach"])
        self.assertIn("fine with the default", self.diagnose())

    def test_counts_the_time_until_the_end_or_an_unplugging(self):
        self.lines += ["0 pad1.right_stick 0.1 0", "1000 disconnect pad1", "1000 connect pad2",
                       "1000 pad2.left_stick 0 -0.2", "86400000 end"]
        report = self.report()
        self.assertEqual(report["pad1.right_stick"]["rest"], [0.1, 0])
        self.assertEqual(report["pad2.left_stick"]["rest"], [0, -0.2])

    def test_a_stick_that_was_silent_before_it_moved_rests_at_zero(self):
        self.now = 2000
        self.circle(1, 1, 400)
        self.assertEqual(self.report()["pad1.left_stick"]["rest"], [0, 0])

    def test_finds_a_gyros_bias_between_turns(self):
        for yaw in (40, 0, 0, -3):
            for _ in range(125):
                self.add("gyro", *(rate + self.random.gauss(0, 0.1) for rate in (-0.9, 0.4 + yaw, 1.6)))
        self.assertLess(math.dist(self.report()["pad1.gyro"]["bias"], (-0.9, 0.4, 1.6)), 0.05)

    def test_says_null_for_what_it_cannot_tell(self):
        self.lines += ["0 pad1.left_stick 1 0", "0 pad1.gyro 0 90 0", "5000 end"]
        unknown = dict.fromkeys(("rest", "noise", "reach", "inner"))
        self.assertEqual(self.report(), {"pad1.left_stick": unknown, "pad1.gyro": {"bias": None}})

    def test_gives_a_stick_that_only_sweeps_no_rest(self):
        sweeps = {
            "steadily across": lambda t: (t / 10 - 1, 0),
            "to and fro": lambda t: (0.4 * math.sin(t), 0),
            "round a small circle": lambda t: (0.3 * math.cos(t), 0.3 * math.sin(t)),
        }
        for name, sweep in sweeps.items():
            with self.subTest(name):
                self.setUp()
                for tick in range(2500):
                    self.add("left_stick", *sweep(tick / 125))
                stick = self.report()["pad1.left_stick"]
                self.assertEqual((stick["rest"], stick["inner"]), (None, None))
                self.hold(0.05, 0, 1)
                self.assertLess(math.dist(self.report()["pad1.left_stick"]["rest"], (0.05, 0)), 0.003)

    def test_names_the_line_of_a_mistake(self):
        self.lines += ["0 push menu", "5 pad1.left_stik 0 0"]
        self.assertIn("pad.trace:4:", self.diagnose(status=1))

    def test_prints_what_the_manual_shows(self):
        shown = self.tiller("diagnose", ROOT / "tools/workbench/lab/worn-pad.trace")
        self.assertIn(shown + "```", (ROOT / "docs/sticks.md").read_text(encoding="utf-8"))


if __name__ == "__main__":
    unittest.main()
