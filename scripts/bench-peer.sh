#!/bin/sh
# Installs protograf, which `make bench` compares with, in the folder given. It needs Python 3.13.
set -eu
folder=$1

python=python3.13
if command -v micromamba >/dev/null 2>&1 &&
    micromamba create --quiet --yes --prefix "$PWD/$folder-python" --override-channels \
        --channel conda-forge python=3.13; then
    python="$folder-python/bin/python"
elif ! python3.13 -c '' 2>/dev/null; then
    python="$(pyenv prefix 3.13 2>/dev/null || true)/bin/python3.13"
fi
if ! "$python" -c '' 2>/dev/null; then
    echo "The comparison with protograf needs python3.13 or micromamba on the PATH." >&2
    exit 1
fi
"$python" -m venv --clear "$folder"
"$folder/bin/pip" install --quiet --disable-pip-version-check "protograf==0.6.*"
touch "$folder/installed"
