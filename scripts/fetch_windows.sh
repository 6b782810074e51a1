#!/usr/bin/env bash
# Put Windows' Python, with the core's packages and pytest, at $WINDOWS_ENV (default .windows).
# As root on Debian, this installs Wine too.
set -euo pipefail

home=${WINDOWS_ENV:-$PWD/.windows}
python=$home/python
version=3.12 # that of QGIS for Windows

if ! command -v wine >/dev/null; then
    if [ "$EUID" != 0 ] || ! command -v apt-get >/dev/null; then
        echo "Install Wine. On Debian: sudo apt install --no-install-recommends wine wine64" >&2
        exit 1
    fi
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends wine wine64
fi
cmp -s pyproject.toml "$home/fetched-for" && exit

tool=$(type -P micromamba mamba conda | head -n 1 || true)
if [ -z "$tool" ]; then
    echo "Windows' Python comes from conda-forge. Install micromamba, mamba or conda." >&2
    exit 1
fi
echo "Fetching Windows' Python $version and the packages into $python"
rm -rf "$python"
CONDA_SUBDIR=win-64 "$tool" create --yes --quiet --prefix "$python" \
    --override-channels --channel conda-forge python=$version

# Wine brings its own api-ms-win libraries, and stops in the queries of _wmi. The folder lib, made
# for Linux, would hide Lib.
rm -rf "$python"/{lib,DLLs/_wmi.pyd,Library/bin/ucrtbase.dll} "$python"/{.,Library/bin}/api-ms-win-*

# pip judges markers by this system, so it leaves out the two packages that only Windows needs.
# QGIS for Windows has numpy 1, whose default integer has only 32 bits there.
.venv/bin/python -m pip install --quiet --no-compile --target "$python/Lib/site-packages" \
    --platform win_amd64 --python-version $version --only-binary :all: \
    ".[test]" "numpy<2" colorama tzdata
rm -r "$python/Lib/site-packages/tfe_mapper" # the working tree is what runs
cp pyproject.toml "$home/fetched-for"
