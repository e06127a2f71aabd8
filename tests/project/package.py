"""A game outside the checkout builds and runs with Tiller, taken in each way that CMake offers.

BUILD is Tiller's build tree, and ADAPTERS names the adapters whose libraries are installed.
C_EXAMPLE_FONT is a font file where the C example can be built and played, and otherwise empty.
"""

import json
import os
import shlex
import shutil
import subprocess
import sys
import unittest
from pathlib import Path

from tree import CHECKOUT, TreeTest, files

BUILD = Path(os.environ["BUILD"])
ADAPTERS = os.environ["ADAPTERS"].split()
STRICT_FLAGS = "-Wall -Wextra -Wpedantic -Wshadow -Werror"
CODE_FLAGS = "-ffast-math -fno-exceptions -fno-rtti"


class GameTest(TreeTest):
    def setUp(self):
        self.root = self.tree()
        self.game = shutil.copytree(Path(__file__).with_name("game"), self.root / "game")
        self.build = self.root / "build"

    def call(self, *command, folder=None):
        result = subprocess.run(command, cwd=folder or self.game, capture_output=True, text=True)
        self.assertEqual(result.returncode, 0, f"{command}\n{result.stdout}{result.stderr}")
        return result.stdout

    def copy_of_tiller(self):
        copy = self.root / "tiller"
        for file in files(CHECKOUT):
            (copy / file.parent.relative_to(CHECKOUT)).mkdir(parents=True, exist_ok=True)
            shutil.copy(file, copy / file.relative_to(CHECKOUT))
        return copy

    def configure(self, adapters, *options, flags=STRICT_FLAGS):
        self.call("cmake", "-B", self.build, "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON", f"-DCMAKE_CXX_FLAGS={flags}",
                  f"-DADAPTERS={';'.join(adapters)}", *options)
        added = self.flags_of("game") - self.flags_of("control")
        self.assertEqual([flag for flag in added if not flag.startswith(("-I", "-isystem", "-std="))], [])

    def build_and_play(self, adapters, *options, flags=STRICT_FLAGS):
        self.configure(adapters, *options, flags=flags)
        self.call("cmake", "--build", self.build)
        for program in ["game", *(f"game-{adapter}" for adapter in adapters)]:
            self.assertEqual(self.call(self.build / program), "jumps: 1\n", program)

    def commands(self):
        return json.loads((self.build / "compile_commands.json").read_text())

    def flags_of(self, target):
        command = next(entry["command"] for entry in self.commands() if f"CMakeFiles/{target}.dir" in entry["command"])
        return {word for word in shlex.split(command) if word.startswith("-")}

    def assert_only_the_library_was_added(self):
        targets = {entry["command"].split("CMakeFiles/")[1].split(".dir")[0] for entry in self.commands()}
        self.assertEqual(targets - {"game-sdl3"}, {"game", "control", "tiller", "tiller-ui", "tiller-c"})
        self.assertEqual(list(self.build.rglob("*tiller-*.a")) + list(self.build.rglob("*.so")), [], "the game links none")
        self.call("cmake", "--install", self.build, "--prefix", self.root / "installed")
        self.assertFalse((self.root / "installed").exists())


class Installed(GameTest):
    def test_the_archive_from_cpack(self):
        self.call("cpack", "-B", self.root, folder=BUILD)
        (archive,) = self.root.glob("tiller-*.tar.gz")
        self.call("cmake", "-E", "tar", "xf", archive, folder=self.root)
        package = self.root / archive.name.removesuffix(".tar.gz")

        for file in package.rglob("*.cmake"):
            self.assertNotIn(f"{CHECKOUT}/", file.read_text(), file.name)
        self.call(package / "bin/tiller", "check", "controls.toml")
        # In a unity build, the private names in all of an adapter's files meet.
        self.build_and_play(ADAPTERS, f"-DCMAKE_PREFIX_PATH={package}", "-DCMAKE_UNITY_BUILD=ON")

    def test_the_vcpkg_port_has_its_version(self):
        port = json.loads((CHECKOUT / "packages/vcpkg/tiller/vcpkg.json").read_text())
        self.assertIn(f"Version: {port['version']}\n", (BUILD / "pkgconfig/tiller.pc").read_text())

    def test_the_c_example_with_pkg_config_alone(self):
        if not os.environ["C_EXAMPLE_FONT"]:
            self.skipTest("example.c is left out of this build")
        self.call("cmake", "--install", BUILD, "--prefix", self.root / "first")
        package = (self.root / "first").rename(self.root / "moved")
        (modules,) = package.rglob("pkgconfig")
        example = shutil.copytree(CHECKOUT / "examples/c", self.root / "c")

        def flags(*names):
            return shlex.split(self.call("env", f"PKG_CONFIG_PATH={modules}", "pkg-config", "--cflags", "--libs", *names))

        self.call("gcc", "-std=c99", "-pedantic", *STRICT_FLAGS.split(), "glfw.c", "-o", "game",
                  *flags("tiller-c-glfw", "tiller-c-font", "gl"), folder=example)
        self.call("xvfb-run", "-a", "-s", "-screen 0 1400x900x24 -noreset", "env", "XDG_SESSION_TYPE=x11",
                  "timeout", "120", sys.executable, "-B", CHECKOUT / "tests/capi/play_example.py", example / "game",
                  os.environ["C_EXAMPLE_FONT"])
        for module in modules.glob("*.pc"):
            self.assertTrue(list(modules.parent.glob(f"lib{module.stem.replace('-', '?')}.*")), module.name)
            self.assertIn(f"-l{module.stem}", [flag.replace("_", "-") for flag in flags(module.stem)])


class Subdirectory(GameTest):
    def test_in_a_game_with_flags_of_its_own(self):
        # FetchContent adds a subdirectory too, so the library is built only there.
        self.configure([], f"-DTILLER_FOLDER={self.copy_of_tiller()}",
                       flags=f"{STRICT_FLAGS} -Wconversion -Wold-style-cast {CODE_FLAGS}")
        game = next(entry for entry in self.commands() if "CMakeFiles/game.dir" in entry["command"])
        self.call(*shlex.split(game["command"]), folder=game["directory"])
        self.assert_only_the_library_was_added()


class Fetched(GameTest):
    def test_from_git_with_no_toml_installed(self):
        repository = self.copy_of_tiller()
        for command in ("init -b main", "add .", "-c user.name=test -c user.email=test@example.org commit -m all"):
            self.call("git", "-c", "commit.gpgsign=false", *command.split(), folder=repository)
        # Tests use no network, so FetchContent is handed toml++ as though it had been downloaded.
        shutil.copytree(BUILD / "toml", self.root / "toml/include")

        self.build_and_play([adapter for adapter in ADAPTERS if adapter == "sdl3"], f"-DTILLER_URL={repository.as_uri()}",
                            "-DTILLER_TOML_INCLUDE_DIR=", f"-DFETCHCONTENT_SOURCE_DIR_TOMLPLUSPLUS={self.root / 'toml'}",
                            flags=f"{STRICT_FLAGS} {CODE_FLAGS}")
        self.assert_only_the_library_was_added()


if __name__ == "__main__":
    unittest.main()
