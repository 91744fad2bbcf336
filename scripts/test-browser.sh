#!/bin/sh
# Installs the browser that the tests of pages need. Without it they are skipped, or fail in CI.
set -eu

for program in "${HEXADOME_CHROMIUM:-chromium}" chromium-browser google-chrome; do
    command -v "$program" >/dev/null 2>&1 && exit 0
done
ALSO=chromium sh "$(dirname "$0")/system-libraries.sh" ||
    echo "Chromium is missing, so pages can't be tested." >&2
