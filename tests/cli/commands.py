"""What `tiller check` and `tiller run` print."""

import json
import os
import random
import subprocess
import unittest
from pathlib import Path

from tool import PROFILE, ToolTest


class Usage(ToolTest):
    def test_wrong_usage_exits_with_2(self):
        run = ["run", "c.toml", "t.trace"]
        for arguments in ([], ["fly"], ["check"], [*run, "--rate", "0"], [*run, "--fps", "nan"], [*run, "--json", "--hash"]):
            result = self.tiller(*arguments, status=2)
            self.assertEqual(result.stdout, "")
            self.assertIn("--help", result.stderr)

    def test_help_goes_to_standard_output(self):
        self.assertIn("--explain", self.tiller("run", "--help").stdout)

    def test_a_file_that_cannot_be_read_is_named(self):
        self.assertIn("no.toml: cannot read", self.tiller("check", "no.toml", status=1).stderr)
        self.assertIn("no.toml: cannot read", self.tiller("check", "c.toml", "--settings", "no.toml", status=1).stderr)
        self.assertIn(".: cannot read", self.tiller("run", "c.toml", ".", status=1).stderr)

    def test_paths_may_have_spaces_and_accents(self):
        self.write("mes contrôles.toml", PROFILE)
        self.write("été 日本.trace", "tiller-trace 1\n0 key.space 1")
        self.assertIn("pressed", self.tiller("run", "mes contrôles.toml", "été 日本.trace").stdout)


class Check(ToolTest):
    def test_a_sound_profile_is_summed_up(self):
        result = self.tiller("check", "c.toml")
        self.assertEqual((result.stdout, result.stderr), ("c.toml: ok: 5 actions, 8 bindings, 2 contexts\n", ""))

    def test_the_errors_of_both_files_are_reported(self):
        self.write("c.toml", PROFILE.replace("key.space", "key.spcae").replace("scale = 100", "scael = 100"))
        self.write("s.toml", "[pad]\nrumble = 2")
        errors = self.tiller("check", "c.toml", "--settings", "s.toml", status=1).stderr.splitlines()
        self.assertEqual([error.split(": ")[0] for error in errors], ["c.toml:10:9", "c.toml:14:83", "s.toml:2:10"])

    def test_a_warning_fails_only_when_strict(self):
        self.write("c.toml", PROFILE.replace("key.space", "key.w"))
        self.assertIn("warning: 'key.w' drives both jump and move", self.tiller("check", "c.toml").stderr)
        self.tiller("check", "c.toml", "--strict", status=1)

    def test_a_wrong_setting_fails_the_check_but_not_a_run(self):
        self.write("s.toml", '[bindings.play]\njump.keyboard = ["key.f"]\n[pad]\nrumble = 50')
        self.assertIn("s.toml:4:10: rumble must be", self.tiller("check", "c.toml", "--settings", "s.toml", status=1).stderr)
        result = self.run_trace("0 key.f 1", "--settings", "s.toml")
        self.assertIn("s.toml:4:10: warning: rumble must be", result.stderr)
        self.assertIn("pressed", result.stdout)

    def test_a_setting_without_effect_is_placed(self):
        self.write("s.toml", '[bindings.play]\ntaunt.keyboard = ["key.t"]')
        self.assertRegex(self.tiller("check", "c.toml", "--settings", "s.toml").stderr, r"^s.toml:2:\d+: warning: .*taunt")


class Run(ToolTest):
    def rows(self, lines, *arguments):
        return [json.loads(line) for line in self.run_trace(lines, "--json", *arguments).stdout.splitlines()]

    def test_json_has_what_is_not_at_rest_up_to_the_last_line(self):
        self.assertEqual(self.run_trace("5 key.space 1\n25 key.w 1\n25 key.space 0\n29 mouse.motion 3 0", "--json").stdout, """\
{"step":0,"player":1,"action":"jump","held":true,"presses":1,"releases":0,"cancels":0}
{"step":1,"player":1,"action":"jump","held":true,"presses":0,"releases":0,"cancels":0}
{"step":2,"player":1,"action":"jump","held":false,"presses":0,"releases":1,"cancels":0}
{"step":2,"player":1,"action":"move","value":[0,1],"mean":[0,0.5]}
{"step":2,"player":1,"action":"look","value":[1.5,0]}
""")

    def test_the_table_has_the_changes(self):
        self.assertEqual(self.run_trace("5 key.r 1\n502 key.w 1\n506 key.w 0\n700 push menu").stdout, """\
   step           ms  action   what
     40      405.000  holster  pressed
     50      506.000  move     0, 0 (the step's mean is 0, 0.4)
     70      700.000  holster  cancelled
""")

    def test_an_actions_name_stays_text_in_json(self):
        name = 'a "b"\\\n\té'
        self.write("c.toml", f'actions.{json.dumps(name)} = "button"\nbindings.play.{json.dumps(name)} = "key.a"')
        self.assertEqual(self.rows("0 key.a 1")[0]["action"], name)

    def test_settings_apply(self):
        self.write("s.toml", '[bindings.play]\njump.keyboard = ["key.f"]')
        self.assertEqual([row["step"] for row in self.rows("0 key.space 1\n10 key.f 1", "--settings", "s.toml")], [1])

    def test_explain_gives_the_reason(self):
        text = self.run_trace("0 key.left_ctrl 1\n20 key.s 1\n40 push menu\n60 key.w 1", "--explain", "move").stdout
        self.assertIn("key.s in play: hidden by key.ctrl + key.s (save)", text)
        self.assertIn("key.w in play: blocked by 'menu'", text)
        self.assertIn("did you mean 'move'?", self.run_trace("", "--explain", "mvoe", status=1).stderr)

    def test_the_hash_tells_runs_apart(self):
        first, second = (self.run_trace(f"{time} key.space 1", "--hash").stdout for time in (1, 2))
        self.assertRegex(first, r"^[0-9a-f]{16}\n$")
        self.assertNotEqual(first, second)

    def test_a_mistake_ends_the_run_after_the_steps_before_it(self):
        result = self.run_trace("0 key.space 1\n15 key.spcae 0\n90 end", "--json", status=1)
        self.assertEqual(len(result.stdout.splitlines()), 2)
        self.assertIn("t.trace:3:4: unknown control 'key.spcae'", result.stderr)
        self.assertEqual(self.run_trace("5 oops", "--hash", status=1).stdout, "")

    def test_no_output_depends_on_the_frame_rate(self):
        chance, time, lines = random.Random(1), 0, ["0 connect pad1"]
        for _ in range(400):
            time += chance.choice([0, 0.25, 3, 10, 700])
            key = f"key.{chance.choice(['space', 'r', 'w', 's', 'left_ctrl'])} {chance.randrange(2)}"
            stick = f"pad1.{chance.choice(['left', 'right'])}_stick {chance.choice([0, 0, chance.random()])} 0"
            lines.append(f"{time} {chance.choice([key, key, key, stick, 'mouse.motion 1 2', 'focus 1'])}")
        for form in ([], ["--json"], ["--hash"], ["--explain", "holster"]):
            outputs = {self.run_trace("\n".join(lines), "--fps", fps, *form).stdout for fps in ("1", "7", "60", "1000")}
            self.assertEqual(len(outputs), 1, form)


class Reference(unittest.TestCase):
    def test_the_manuals_reference_is_current(self):
        page = Path(__file__).parents[2] / "docs" / "reference.md"
        self.assertEqual(page.read_text(encoding="utf-8"), subprocess.check_output(os.environ["WRITE_REFERENCE"], encoding="utf-8"),
                         "run: build/bin/write-reference > docs/reference.md")


if __name__ == "__main__":
    unittest.main()
