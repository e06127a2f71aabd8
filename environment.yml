# What ./dev builds with. It makes this environment in .env/ and remakes it when this file changes.
channels: [conda-forge]
dependencies:
  - gxx=15.3
  - conda-gcc-specs=15.3
  - cmake=4.4
  - ninja=1.13
  - pkg-config=0.29
  - python=3.13
  - tomlplusplus=3.3.0
  - cli11=2.7
  - sdl3=3.4
  - glfw=3.5
  - imgui=1.92.3
  - implot=0.17
  - glm=1.0
  - freetype=2.14
  - font-ttf-ubuntu=0.83
  - libgl-devel=1.7
  - gtest=1.17
  - gmock=1.17
  - rapidcheck=2023.4.13
