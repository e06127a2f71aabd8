"""Tiller for Conan 2, from the checkout that holds this file: `conan create packages/conan`."""

import re
from pathlib import Path

from conan import ConanFile
from conan.tools.cmake import CMake, CMakeToolchain, cmake_layout
from conan.tools.files import copy

SOURCES = ("CMakeLists.txt", "LICENSE", "backends/*", "capi/*", "cmake/*", "include/*", "src/*", "ui/*")


class Tiller(ConanFile):
    name = "tiller"
    description = "Input for games: actions from keys, mice, pads and touch"
    license = "MIT"
    package_type = "static-library"
    settings = ("os", "compiler", "build_type", "arch")

    def _checkout(self) -> Path:
        return Path(self.recipe_folder).parents[1]

    def set_version(self) -> None:
        lists = (self._checkout() / "CMakeLists.txt").read_text(encoding="utf-8")
        self.version = re.findall(r"^ +VERSION (\S+)$", lists, re.MULTILINE)[0]

    def export_sources(self) -> None:
        for pattern in SOURCES:
            copy(self, pattern, self._checkout(), self.export_sources_folder, excludes=(".*", "build*"))

    def requirements(self) -> None:
        # Only its headers are used, under another namespace, so a game may have another version.
        self.requires("tomlplusplus/3.3.0", visible=False)

    def layout(self) -> None:
        cmake_layout(self)

    def generate(self) -> None:
        toolchain = CMakeToolchain(self)
        toml = Path(self.dependencies["tomlplusplus"].cpp_info.includedir)
        toolchain.cache_variables.update(
            TILLER_BUILD_TOOLS=False, TILLER_BUILD_C_SHARED=False, TILLER_TOML_INCLUDE_DIR=toml.as_posix()
        )
        toolchain.generate()

    def build(self) -> None:
        cmake = CMake(self)
        cmake.configure()
        cmake.build()

    def package(self) -> None:
        CMake(self).install()

    def package_info(self) -> None:
        # Tiller's own CMake package is used, as Conan's cannot describe an adapter, which is a list of sources.
        self.cpp_info.set_property("cmake_find_mode", "none")
        self.cpp_info.builddirs = ["lib/cmake/tiller"]
        self.cpp_info.libs = ["tiller-c", "tiller-ui", "tiller"]
