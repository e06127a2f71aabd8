# The core's tests on the compilers that ./dev cross cannot reach. `determinism` among them checks the stored hash.
# This workflow has passed actionlint, but has never been run.
name: MSVC and macOS

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  core:
    name: ${{ matrix.os }}, ${{ matrix.config }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        os: [windows-2025, macos-15]
        config: [Debug, Release]
    defaults:
      run:
        shell: bash
    env:
      CONFIG: ${{ matrix.config }}
      CMAKE_BUILD_TYPE: ${{ matrix.config }}
      CMAKE_BUILD_PARALLEL_LEVEL: 3
      MACOSX_DEPLOYMENT_TARGET: "11.0"
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/checkout@v5
        with:
          repository: google/googletest
          ref: v1.17.0
          path: build/googletest
          persist-credentials: false

      - name: Build GoogleTest
        run: |
          cmake -S build/googletest -B build/googletest/build -DCMAKE_CXX_STANDARD=20 -Dgtest_force_shared_crt=ON
          cmake --build build/googletest/build --config "$CONFIG"
          cmake --install build/googletest/build --config "$CONFIG" --prefix build/root

      - name: Build
        run: |
          cmake -B build/tiller -DCMAKE_PREFIX_PATH="$GITHUB_WORKSPACE/build/root"
          cmake --build build/tiller --config "$CONFIG" --target core-tests tiller-ui

      - name: Check the stored hash
        run: ctest --test-dir build/tiller -C "$CONFIG" --verbose --no-tests=error -R '^determinism$'

      - name: Run the core's other tests
        if: ${{ !cancelled() }}
        run: ctest --test-dir build/tiller -C "$CONFIG" --output-on-failure --no-tests=error -L core -E '^determinism$'
