# The package managers that scripts/packages tries, for ./dev cross.
channels: [conda-forge]
dependencies:
  - conan=2.26
  - vcpkg=2023.04.15
