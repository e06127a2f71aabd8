# What ./dev cross adds to Debian's compilers: Zig links for macOS, and this Clang has libc++ and clang-cl.
channels: [conda-forge]
dependencies:
  - zig=0.15.2
  - clangxx=20
  - libcxx-devel=20
