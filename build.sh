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
need node "Node.js 20 or later" https://nodejs.org/

if ! node "$root/site/bundle/has-libraries.mjs"; then
  need npm npm https://nodejs.org/
  # npm ci starts afresh, so the tests' packages are left out only where they were not there.
  if [ -d "$root/site/node_modules/typescript" ]; then dev=--include=dev; else dev=--omit=dev; fi
  (cd "$root/site" && npm ci "$dev" --ignore-scripts >&2)
fi

GOOS='' GOARCH='' go build -C "$root" -buildvcs=false -ldflags='-s -w' -o .cache/bundle ./site/bundle
exec "$root/.cache/bundle" -root "$root" "$@"
