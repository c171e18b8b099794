# shellcheck shell=sh
# What several steps need. It is not executable, so it is no step.

as_root() {
  if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

# Installs the npm packages of the current folder, and runs its linters.
npm_lint() {
  if ! command -v npm >/dev/null; then
    echo "Checking $PWD needs Node.js 20.19 or newer, with npm." >&2
    exit 1
  fi
  npm install --ignore-scripts --no-audit --no-fund
  npm run lint
}
