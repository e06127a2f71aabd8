"""The manual's C and C++ are compiled, its TOML passes `tiller check`, and its links lead somewhere.

CONTRIBUTING.md gives the rules for samples. TILLER is the path of the command.
"""

import json
import os
import re
import subprocess
import tempfile
import tomllib
import unittest
from pathlib import Path
from urllib.parse import unquote

import markdown
from tree import CHECKOUT, TreeTest, files


def read(path):
    return path.read_text(encoding="utf-8")


def bare(code):
    """Code without indentation, blank lines or alignment, each line between newlines."""
    return "".join(f"\n{' '.join(line.split())}\n" for line in code.splitlines() if line.strip())


def is_compiled(file, root):
    lists = (folder / "CMakeLists.txt" for folder in file.parents if folder.is_relative_to(root))
    named = re.compile(rf"\b{re.escape(file.stem)}\b")
    return file.suffix in (".hpp", ".h") or any(path.exists() and named.search(read(path)) for path in lists)


def is_excerpt(sample, source):
    position = 0
    for piece in bare(sample).split("\n// ...\n"):
        position = source.find(piece, position)
        if position < 0:
            return False
        position += len(piece)
    return True


def cpp_faults(root):
    cpp, c = ([bare(read(file)) for file in files(root, *suffixes) if is_compiled(file, root)]
              for suffixes in ((".cpp", ".hpp"), (".c", ".h")))
    sources = {"cpp": cpp, "c++": cpp, "c": c}
    for page in files(root, ".md"):
        for block in markdown.blocks(read(page)):
            if block.language in sources and not any(is_excerpt(block.text, each) for each in sources[block.language]):
                yield f"{page.relative_to(root)}:{block.line}: this sample is not an excerpt of a compiled file"


def merged(base, changes):
    if not (isinstance(base, dict) and isinstance(changes, dict)):
        return changes
    return base | {key: merged(base.get(key), value) for key, value in changes.items()}


def toml_pairs(table):
    return [f"{json.dumps(key, ensure_ascii=False)} = {toml_value(value)}" for key, value in table.items()]


def toml_value(value):
    if isinstance(value, dict):
        return "{" + ", ".join(toml_pairs(value)) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(toml_value, value)) + "]"
    return json.dumps(value, ensure_ascii=False)


def tiller_check(profile, settings=None):
    """What `tiller check` objects to. Empty if it passes."""
    with tempfile.TemporaryDirectory() as folder:
        for name, table in (("profile.toml", profile), ("settings.toml", settings or {})):
            Path(folder, name).write_text("\n".join(toml_pairs({"format": 1} | table)), encoding="utf-8")
        command = [os.environ["TILLER"], "check", "profile.toml", *(["--settings", "settings.toml"] if settings else [])]
        result = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=60)
    if result.returncode not in (0, 1):
        raise RuntimeError(f"tiller check ended with {result.returncode}: {result.stderr}")
    return result.stderr.strip() if result.returncode else ""


def toml_faults_of_page(page, root):
    above = {}
    for block in markdown.blocks(read(page)):
        if block.language != "toml":
            continue
        note = re.fullmatch(r"toml: (extends|settings for|invalid) *(\S*)", block.note)
        kind, base = note.groups() if note else ("profile", "")
        try:
            sample = tomllib.loads(block.text)
            profile = above if base in ("above", "") else tomllib.loads(read(root / base))
        except (tomllib.TOMLDecodeError, OSError) as error:
            if kind != "invalid":
                yield block.line, str(error)
            continue
        if kind == "profile":
            above = sample
            fault = tiller_check(sample)
        elif kind == "extends":
            fault = tiller_check(merged(profile, sample))
        elif kind == "settings for":
            fault = tiller_check(profile, sample)
        else:
            fault = "" if tiller_check(sample) else "this sample is marked invalid, but passes"
        if fault:
            yield block.line, fault


def toml_faults(root):
    for page in files(root, ".md"):
        for line, fault in toml_faults_of_page(page, root):
            yield f"{page.relative_to(root)}:{line}: {fault}"


def link_faults(root):
    for page in files(root, ".md"):
        for line, link in markdown.links(read(page)):
            if re.match(r"[a-z]+:", link):
                continue
            name, _, anchor = unquote(link).partition("#")
            target = page.parent / name if name else page
            if not target.exists() or (anchor and target.suffix == ".md" and anchor not in markdown.anchors(read(target))):
                yield f"{page.relative_to(root)}:{line}: {link} leads nowhere"


class CppSamples(TreeTest):
    def test_those_of_the_manual(self):
        self.assert_no_faults(cpp_faults(CHECKOUT))

    def faults_of(self, sample, language="cpp"):
        return cpp_faults(self.tree({
            "CMakeLists.txt": "add_executable(game game.cpp plain.c)",
            "plain.c": "five();\n",
            "game.cpp": "int main() {\n    one();\n\n    two();\n    three();\n}\n",
            "stray.cpp": "four();\n",
            "page.md": f"Text\n\n```{language}\n{sample}\n```\n",
        }))

    def test_excerpts_pass(self):
        self.assert_no_faults(self.faults_of("one();\ntwo();"))
        self.assert_no_faults(self.faults_of("one();\n// ...\nthree();"))

    def test_anything_else_fails(self):
        for sample in ("one();\nthree();", "three();\n// ...\none();", "ne();", "four();"):
            self.assert_one_fault(self.faults_of(sample), "page.md:3: .*not an excerpt")

    def test_c_must_come_from_c(self):
        self.assert_no_faults(self.faults_of("five();", "c"))
        self.assert_one_fault(self.faults_of("one();", "c"), "not an excerpt")


class TomlSamples(TreeTest):
    def test_those_of_the_manual(self):
        self.assert_no_faults(toml_faults(CHECKOUT))

    def faults_of(self, note, sample):
        profile = '[actions]\njump = "button"\n[bindings.play]\njump = "key.space"'
        return toml_faults(self.tree({"page.md": f"```toml\n{profile}\n```\n\n{note}\n```toml\n{sample}\n```\n"}))

    def test_a_fragment_is_checked_within_its_profile(self):
        self.assert_no_faults(self.faults_of("<!-- toml: extends above -->", 'bindings.play.jump = "key.f"'))
        self.assert_one_fault(self.faults_of("<!-- toml: extends above -->", 'bindings.play.jump = "key.spcae"'), "spcae")
        self.assert_one_fault(self.faults_of("", 'bindings.play.jump = "key.f"'), "jump")

    def test_settings_are_checked_against_their_profile(self):
        self.assert_no_faults(self.faults_of("<!-- toml: settings for above -->", 'bindings.play.jump.keyboard = ["key.f"]'))
        self.assert_one_fault(self.faults_of("<!-- toml: settings for above -->", "format = 99"), "format")

    def test_an_invalid_sample_must_be_refused(self):
        self.assert_no_faults(self.faults_of("<!-- toml: invalid -->", 'actions.jump = "buton"'))
        self.assert_one_fault(self.faults_of("<!-- toml: invalid -->", 'actions.a = "button"\nbindings.b.a = "key.a"'), "passes")


class Links(TreeTest):
    def test_those_of_the_manual(self):
        self.assert_no_faults(link_faults(CHECKOUT))

    def faults_of(self, text):
        return link_faults(self.tree({"docs/b.md": "## Dead zones, `inner`\n```sh\n# remark\n```\n", "a.md": text}))

    def test_live_ones_pass(self):
        self.assert_no_faults(self.faults_of("[b](docs/b.md#dead-zones-inner) [c](https://example.org) `step[jump](x)`"))

    def test_dead_ones_fail(self):
        for link in ("[b](b.md)", "[b](docs/b.md#remark)", '<img src="b.png">'):
            self.assert_one_fault(self.faults_of(link), "a.md:1: .* leads nowhere")


if __name__ == "__main__":
    unittest.main()
