#!/bin/sh
# Installs what `hexadome compile` needs of the system. Given a Python command, it checks its headers.
set -eu

also="gcc libc6-dev"
"$1" -c 'import sys, sysconfig, pathlib
sys.exit(not pathlib.Path(sysconfig.get_path("include"), "Python.h").exists())' ||
    also="$also python3-dev"
ALSO="$also" sh "$(dirname "$0")/system-libraries.sh"
