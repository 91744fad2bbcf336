#!/bin/sh
# Installs the system packages that printing needs, or says how to.
# Given a Python command, it also sees that this Python can make an environment.
# ALSO names further packages.
set -eu

if [ $# -gt 0 ] && ! "$1" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
    echo "hexadome needs Python 3.11 or later, and \`$1\` is older or missing. Install one," >&2
    echo "and name it if it has another name, as in: make PYTHON=python3.13" >&2
    exit 1
fi

if ! command -v dpkg-query >/dev/null 2>&1; then
    # Not Debian or Ubuntu: `hexadome build` names the command for this system if it needs one.
    exit 0
fi

missing=""
for package in libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0 ${ALSO:-}; do
    dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' ||
        missing="$missing $package"
done
if [ $# -gt 0 ] && ! "$1" -c 'import ensurepip' 2>/dev/null; then
    missing="$missing python3-venv"
fi
[ -n "$missing" ] || exit 0

install="apt-get install -y --no-install-recommends$missing"
if [ "$(id -u)" -eq 0 ]; then
    as_root=""
elif sudo -n true 2>/dev/null; then
    as_root="sudo -n"
else
    echo "hexadome needs system packages that only an administrator can install. Run:" >&2
    echo "    sudo apt-get update && sudo $install" >&2
    echo "and then run make again." >&2
    exit 1
fi
$as_root apt-get update -qq
$as_root env DEBIAN_FRONTEND=noninteractive $install
