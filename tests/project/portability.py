"""What compiles in a game's own build must do so after <windows.h>, and in any code page. Only the text is read here;
`./dev cross` compiles it so."""

import re
import unittest

from tree import CHECKOUT, TreeTest, files

IN_THE_GAMES_BUILD = ("include", "backends", "capi/adapters", "ui/imgui", "ui/painters")
COMMENT_OR_STRING = re.compile(r"""//.*|/\*.*?\*/|'(\\.|[^'\\])'|"(\\.|[^"\\])*["]""")
WINDOWS_MACRO = re.compile(r"(?<!Math\.)\b(min|max)(?=\s*\()|\b(near|far|small|interface|hyper|pascal|cdecl)\b")


def faults(root):
    for folder in IN_THE_GAMES_BUILD:
        for file in files(root / folder, ".cpp", ".hpp", ".h"):
            for number, line in enumerate(file.read_text(encoding="utf-8").splitlines(), 1):
                place = f"{file.relative_to(root).as_posix()}:{number}"
                if not line.isascii():
                    yield f"{place}: write it in ASCII, as MSVC reads a game's files in the system's code page"
                if macro := WINDOWS_MACRO.search(COMMENT_OR_STRING.sub("", line)):
                    remedy = f"write (std::{macro[0]})(...)" if macro[1] else "choose another name"
                    yield f"{place}: <windows.h> defines {macro[0]}; {remedy}"


class Portability(TreeTest):
    def test_the_checkout_keeps_to_it(self):
        self.assert_no_faults(faults(CHECKOUT))

    def faults_of(self, line):
        return faults(self.tree({"backends/x.cpp": line}))

    def test_windows_macros_are_found(self):
        self.assert_one_fault(self.faults_of("x = Time::max();"), "x.cpp:1.*defines max")
        self.assert_one_fault(self.faults_of("float near = 0;"), "defines near")

    def test_other_characters_are_found_even_in_comments(self):
        self.assert_one_fault(self.faults_of("// 90\N{DEGREE SIGN}"), "ASCII")

    def test_what_the_preprocessor_leaves_alone_passes(self):
        self.assert_no_faults(self.faults_of('f((std::min)(a, range.max), "far");  // As near as min(a, b).'))


if __name__ == "__main__":
    unittest.main()
