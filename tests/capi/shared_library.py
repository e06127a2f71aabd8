"""Another language can drive the shared library, which exports the C API and nothing else.

LIBRARY is its path, and NM that of `nm`.
"""

import os
import re
import subprocess
import sys
import unittest
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[2]
LIBRARY = os.environ["LIBRARY"]


def output_of(*command):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, timeout=50).stdout


class SharedLibrary(unittest.TestCase):
    def test_the_python_example(self):
        self.assertEqual(
            output_of(sys.executable, "-B", CHECKOUT / "examples/ffi/jump.py", LIBRARY).splitlines(),
            [
                "the profile has no action 'jmup'; did you mean 'jump'?",
                "Space: jump",
                "J: nothing",
                "Space: nothing",
                "J: jump",
            ],
        )

    def test_it_exports_exactly_what_the_headers_declare(self):
        headers = "".join(path.read_text(encoding="utf-8") for path in CHECKOUT.glob("include/tiller/c/*.h"))
        declared = set(re.findall(r"\b(tiller_\w+)\(", re.sub(r"//.*", "", headers)))
        symbols = output_of(os.environ["NM"], "--dynamic", "--defined-only", LIBRARY)
        self.assertIn("tiller_input_create", declared)
        self.assertEqual({line.split()[-1] for line in symbols.splitlines()}, declared)


if __name__ == "__main__":
    unittest.main()
