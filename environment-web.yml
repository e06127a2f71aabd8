# What ./dev web adds. It is apart from environment.yml because it is large and brings a compiler of its own.
channels: [conda-forge]
dependencies:
  - emscripten=4.0.9
  - nodejs=26
  - tomlplusplus=3.3.0
