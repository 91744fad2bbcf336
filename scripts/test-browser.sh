#!/bin/sh
# Installs the browser that the tests of pages need. Without it they are skipped, or fail in CI.
set -eu

browser=chromium
for program in "${HEXADOME_CHROMIUM:-chromium}" chromium-browser google-chrome; do
    command -v "$program" >/dev/null 2>&1 && browser=""
done
# Playwright's own driver needs libatomic1.
ALSO="libatomic1 $browser" sh "$(dirname "$0")/system-libraries.sh" ||
    echo "Until then, pages can't be tested." >&2
