#!/usr/bin/env bash
# Put conda-forge's QGIS at $QGIS_ENV (default .qgis/env). Exits with 127 without a conda tool.
set -eu

environment=${QGIS_ENV:-$PWD/.qgis/env}
[ -x "$environment/bin/qgis_process" ] && exit
tool=$(type -P micromamba mamba conda | head -n 1)
[ -n "$tool" ] || exit 127
echo "Fetching QGIS 3.44 from conda-forge into $environment"
"$tool" create --yes --quiet --prefix "$environment" --override-channels --channel conda-forge \
    qgis=3.44 rasterio scikit-learn pywavelets shapely matplotlib-base jinja2 threadpoolctl \
    charset-normalizer requests openpyxl pytest
