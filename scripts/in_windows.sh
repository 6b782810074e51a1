#!/usr/bin/env bash
# Run Windows' Python under Wine, on this working tree: scripts/in_windows.sh ARGUMENT...
# scripts/fetch_windows.sh has put it at $WINDOWS_ENV (default .windows).
set -euo pipefail

home=${WINDOWS_ENV:-$PWD/.windows}
export WINEPREFIX=$home/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=;ucrtbase=n,b'
export WINEPATH="Z:$home/python;Z:$home/python/Library/bin" PYTHONPATH=Z:$PWD
export LC_ALL=${LC_ALL:-C.UTF-8} DISPLAY= # Wine reads file names in the locale's encoding

[ -d "$WINEPREFIX" ] || wine winecfg -v win10 >/dev/null 2>&1
# Python cannot start on Wine's handle of a file, only on that of a pipe.
wine "$home/python/python.exe" "$@" </dev/null 2>&1 | cat
