# The wasm-opt that links the playground. It is apart from environment-web.yml, whose Emscripten insists on one that is
# too old for it.
channels: [conda-forge]
dependencies:
  - binaryen=121
