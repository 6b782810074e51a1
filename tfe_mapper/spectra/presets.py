"""The named recipes and the fusion modes. Nothing heavy is imported, so tools can list them."""

PRESETS = {
    "default": (
        "absorbance(0.003) bins(60) "
        "+ absorbance(0.003) bins(500) savgol(60, 1) bins(120) "
        "+ absorbance(0.003) bins(500) snv savgol(60, 1) bins(120)"
    ),
    # A cube's bands are far noisier than a laboratory's, and slopes would magnify that.
    "cube": "bins(32) absorbance(0.003)",
    "paper-1": "visnir.trim(345-2495) wavelet(db4, 4) pca(99.9)",
    "paper-2": (
        "visnir.trim(350-2500) thermal.trim(8000-13000) visnir.savgol(30) absorbance "
        "visnir.resample(25) correlation(0.8)"
    ),
    "none": "",
}

# Each mode, and the tables whose spectra it uses.
FUSIONS = {
    "visnir": ("visnir",),
    "thermal": ("thermal",),
    "concatenate": ("visnir", "thermal"),
    "outer-product": ("visnir", "thermal"),
}

WAVELETS = ("db2", "db3", "db4", "db5", "db6")
WAVELET_LEVELS = (2, 3, 4, 5, 6, 7, 8)


def wavelet_recipes() -> dict[tuple[str, int], str]:
    """The recipe of Xu et al. (2023), with each wavelet and level of their figure 9."""
    return {
        (wavelet, level): PRESETS["paper-1"].replace("db4, 4", f"{wavelet}, {level}")
        for wavelet in WAVELETS
        for level in WAVELET_LEVELS
    }
