#!/bin/sh
# Makes .venv with dicepress in it, and installs Pango if it is missing and can be had.
set -eu
python=${1:-python3}

# Installs Debian packages, asking for a password only when someone is there to type it.
apt_install() {
    command -v apt-get >/dev/null || return 1
    if [ "$(id -u)" = 0 ]; then as_root=env
    elif [ -t 0 ]; then as_root=sudo
    else as_root="sudo -n"
    fi
    $as_root apt-get update -qq &&
        $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@"
}

if ! "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))'; then
    echo "dicepress needs Python 3.11 or newer. Name yours: make PYTHON=python3.12" >&2
    exit 1
fi

echo "Setting up dicepress in .venv. This happens once, and takes about a minute."
if ! "$python" -c 'import ensurepip' 2>/dev/null; then
    echo "This Python lacks its venv module; installing it."
    apt_install python3-venv || { echo "Install python3-venv, then run make again." >&2; exit 1; }
fi
[ -x .venv/bin/pip ] || "$python" -m venv .venv
echo "Downloading and installing its libraries and fonts."
.venv/bin/python -m pip install --quiet --disable-pip-version-check --editable .

if ! .venv/bin/python -c 'from generator.render.pango import weasyprint; weasyprint()' 2>/dev/null
then
    echo "Pango, the library that sets type for PDFs, is missing; trying to install it."
    apt_install libpango-1.0-0 libpangoft2-1.0-0 ||
        { command -v brew >/dev/null && brew install pango; } ||
        echo "Pango was not installed, so dicepress will write HTML only." \
            "docs/install.md shows a way that needs no administrator."
fi
