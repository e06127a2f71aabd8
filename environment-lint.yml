# What ./dev lint runs. It is apart from environment.yml because it is large and only contributors need it.
channels: [conda-forge]
dependencies:
  - actionlint=1.7
  - clang-tools=22.1.0
  - clang-22=22.1.0  # the compiler's own headers, which clang-tidy reads
  - nodejs=26  # for ESLint and tsc, which scripts/javascript/package.json pins
  - mypy=2.3
  - ruff=0.16
  - shellcheck=0.11
