"""Dependencies run one way: each file includes only what layers.toml allows its layer."""

import re
import tomllib
import unittest
from fnmatch import fnmatch
from pathlib import Path

from tree import CHECKOUT, TreeTest, files

LAYERS = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))["layer"]
INCLUDE = re.compile(r'\s*#\s*include\s*[<"]([^>"]+)[>"]')
STANDARD_HEADER = re.compile(r"[a-z_]+")


def matches(path, patterns):
    return any(fnmatch(path, pattern) for pattern in patterns)


def layer_of(path):
    for layer in LAYERS:
        if matches(path, layer["files"] + [f"include/tiller/{name}.hpp" for name in layer.get("headers", [])]):
            return layer
    return None


def objection(path, included):
    """Why the file at `path` may not include the project's file `included`, if it may not."""
    user, used = layer_of(path), layer_of(included)
    if path.startswith("include/") and not included.startswith("include/"):
        return "a public header includes a private one"
    if included.startswith("src/") and not path.startswith("src/"):
        return "only the library may include its private headers"
    if used is None:
        return "it is in no layer"
    if LAYERS.index(used) > LAYERS.index(user):
        return f"{user['name']} may not use {used['name']}, which comes after it"
    return None


def faults(root):
    for file in files(root, ".cpp", ".hpp", ".c", ".h"):
        path = file.relative_to(root).as_posix()
        if path.startswith("tests/"):
            continue
        layer = layer_of(path)
        if layer is None:
            yield f"{path}: give it a layer in tests/project/layers.toml"
            continue
        for number, line in enumerate(file.read_text(encoding="utf-8").splitlines(), 1):
            if not (include := INCLUDE.match(line)):
                continue
            name = include[1]
            folders = [folder for folder in file.parents if folder.is_relative_to(root)] + [root / "include", root / "src"]
            found = next((folder / name for folder in folders if (folder / name).is_file()), None)
            if found:
                reason = objection(path, found.resolve().relative_to(root).as_posix())
            elif STANDARD_HEADER.fullmatch(name) or matches(name, layer.get("libraries", [])):
                reason = None
            else:
                reason = f"{layer['name']} may not use that library"
            if reason:
                yield f"{path}:{number}: {name}: {reason}"


class Layers(TreeTest):
    def test_the_checkout_keeps_to_them(self):
        self.assert_no_faults(faults(CHECKOUT))

    def faults_of(self, path, line):
        headers = {"src/shape/a.hpp": "", "src/input/b.hpp": "", "include/tiller/input.hpp": ""}
        return faults(self.tree({**headers, path: line}))

    def test_an_earlier_layer_may_be_used(self):
        self.assert_no_faults(self.faults_of("src/input/x.cpp", '#include "shape/a.hpp"\n#include <vector>'))

    def test_a_later_layer_is_refused_however_it_is_named(self):
        for name in ('"input/b.hpp"', '"../input/b.hpp"', "<tiller/input.hpp>"):
            self.assert_one_fault(self.faults_of("src/shape/x.cpp", f"#include {name}"), "x.cpp:1.*may not use input")

    def test_the_core_may_not_use_other_libraries(self):
        self.assert_one_fault(self.faults_of("src/input/x.cpp", "#include <toml++/toml.h>"), "that library")

    def test_private_headers_stay_private(self):
        self.assert_one_fault(self.faults_of("include/tiller/step.hpp", '#include "shape/a.hpp"'), "public header")
        self.assert_one_fault(self.faults_of("ui/draw/x.cpp", '#include "shape/a.hpp"'), "only the library")

    def test_a_new_header_needs_a_layer(self):
        self.assert_one_fault(self.faults_of("include/tiller/unheard_of.hpp", ""), "give it a layer")


if __name__ == "__main__":
    unittest.main()
