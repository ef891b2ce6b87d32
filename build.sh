#!/bin/sh
# Writes dist/, around the packs that are named, if any. Needs Go, and Node for the page's libraries.
# Usage: ./build.sh [-out DIR] [-quick] [-version X.Y.Z] [PACK...]
set -eu

need() {
  command -v "$1" >/dev/null 2>&1 && return
  echo "build.sh: $2 is not on PATH. Install it from $3 and run this again." >&2
  exit 2
}

root=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)
need go Go https://go.dev/dl/

# .ci/install leaves the same mark, after it has installed the tests' packages as well.
cd "$root/site"
if ! cmp -s package-lock.json node_modules/.installed-lock && ! cmp -s package-lock.json node_modules/.built-lock; then
  need npm "npm, of Node.js 20 or later," https://nodejs.org/
  npm ci --omit=dev --ignore-scripts >&2
  cp package-lock.json node_modules/.built-lock
fi
cd "$OLDPWD"

GOOS='' GOARCH='' go build -C "$root" -buildvcs=false -ldflags='-s -w' -o .cache/bundle ./site/bundle
exec "$root/.cache/bundle" -root "$root" "$@"
