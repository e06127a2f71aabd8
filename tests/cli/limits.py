"""Very large files, with the command's memory and processor time capped."""

import os
import resource
import unittest
from pathlib import Path

from tool import ToolTest

MIB = 1 << 20
# AddressSanitizer reserves terabytes of addresses, so under it only the time is capped.
SANITIZED = b"__asan_init" in Path(os.environ["TILLER"]).read_bytes()


def capped(megabytes):
    def cap():
        resource.setrlimit(resource.RLIMIT_CPU, (120 if SANITIZED else 30,) * 2)
        if not SANITIZED:
            resource.setrlimit(resource.RLIMIT_AS, (megabytes * MIB,) * 2)

    return {"preexec_fn": cap}


def many(count, pattern):
    return "".join(pattern.replace("#", str(number)) for number in range(count))


ONE_ACTION = '[actions]\nit = "button"\n[bindings.play]\nit = '


class Profiles(ToolTest):
    def test_each_limit_is_refused_by_name(self):
        cases = [
            ("4 MiB", " " * (4 * MIB + 1)),
            ("nesting", "a = " + "[" * 2_000_000),
            ("nesting", "a" + ".a" * 2_000_000 + " = 1"),
            ("nesting", "[a" + ".a" * 2_000_000 + "]"),
            ("too many values", "a = [" + "0," * 2_000_000 + "]"),
            ("too many table headers", many(200_000, "a#.x=1\n")),
            ("too many actions", "[actions]\n" + many(200_000, "a#='axis'\n")),
            ("too many bindings", ONE_ACTION + "[" + "{}," * 250_000 + "]"),
            ("too many contexts", many(30_000, "[bindings.c#]\n")),
            ("name is too long", f"[bindings.{'c' * 2_000_000}]\n" + many(4000, "a#=[]\n")),
            ("more than 200 errors", "[actions]\n" + many(4000, "a#='axis'\n") + "[bindings.play]\n" + many(50_000, "b#=[]\n")),
            ("more than 200 errors", ONE_ACTION + "[" + "'key.spcae'," * 16_000 + "]"),
        ]
        for message, text in cases:
            with self.subTest(message):
                self.write("big.toml", text)
                self.assertIn(message, self.tiller("check", "big.toml", status=1, **capped(256)).stderr)

    def test_settings_have_the_same_limits(self):
        self.write("s.toml", "a = " + "[" * 2_000_000)
        self.assertIn("nesting", self.tiller("check", "c.toml", "--settings", "s.toml", status=1, **capped(64)).stderr)

    def test_a_file_without_end_is_refused(self):
        self.assertIn("4 MiB", self.tiller("check", "/dev/zero", status=1, **capped(64)).stderr)
        self.assertIn("4 KiB", self.tiller("run", "c.toml", "/dev/zero", status=1, **capped(64)).stderr)

    def test_a_profile_at_the_limits_runs(self):
        bindings = many(4096, "a# = ['key.a', 'pad.south', 'key.ctrl + key.b', { control = 'key.c', on = 'hold' }]\n")
        self.write("c.toml", "[actions]\n" + many(4096, "a# = 'button'\n") + "[bindings.play]\n" + bindings)
        self.assertEqual(len(self.run_trace("0 key.a 1", "--json", **capped(256)).stdout.splitlines()), 4096)


class Traces(ToolTest):
    def test_one_larger_than_the_memory_is_streamed(self):
        line = f"#.5 key.space 1 {'X' * 250}\n#.5 mouse.motion 1 0\n#.7 key.space 0\n"
        lines = many(120_000, line).replace(" X", " #")
        self.assertGreater(len(lines), 32 * MIB)
        self.assertEqual(self.run_trace(lines, "--fps", "1", **capped(32)).stdout.count("pressed"), 120_000)

    def test_years_in_which_nothing_happens_cost_nothing(self):
        lines = "0 connect pad1\n1 pad1.left_stick 0.05 0\n1e12 key.space 1\n1000000000001 key.space 0\n3e12 end"
        for form in ([], ["--json"], ["--hash"], ["--explain", "jump"]):
            self.assertLess(len(self.run_trace(lines, "--fps", "1000", *form, **capped(64)).stdout), 1000)
        self.assertIn("cancelled", self.run_trace("0 key.w 1\n0 key.r 1\n3e12 focus 0", **capped(64)).stdout)


if __name__ == "__main__":
    unittest.main()
