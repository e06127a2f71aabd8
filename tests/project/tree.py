"""The checkout's files, for the checks in this folder."""

import os
import tempfile
import unittest
from fnmatch import fnmatch
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[2]
GENERATED = (".git", ".cache", ".env*", "node_modules", "__pycache__")


def files(root, *suffixes):
    """The files under `root` that people wrote, with one of those suffixes or with any."""
    for folder, folders, names in os.walk(root):
        skipped = GENERATED + (("build*",) if Path(folder) == root else ())
        folders[:] = sorted(name for name in folders if not any(fnmatch(name, pattern) for pattern in skipped))
        for name in sorted(names):
            if name != ".git" and (not suffixes or name.endswith(suffixes)):
                yield Path(folder, name)


class TreeTest(unittest.TestCase):
    maxDiff = None

    def tree(self, contents=None):
        """A temporary folder holding `contents`, a dictionary of path and text."""
        root = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="tiller test "))).resolve()
        for name, text in (contents or {}).items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_text(text, encoding="utf-8")
        return root

    def assert_no_faults(self, faults):
        faults = list(faults)
        if faults:
            self.fail("\n" + "\n".join(faults))

    def assert_one_fault(self, faults, pattern):
        faults = list(faults)
        self.assertEqual(len(faults), 1, faults)
        self.assertRegex(faults[0], pattern)
