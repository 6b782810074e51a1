"""Small simulated files of each instrument, laid out by its format's description.

Every one holds ``ore``, so that a reader's right result is known at any wavelength.
"""

import struct

import numpy as np
from radiances import blackbody

NM = np.arange(350.0, 2501, 10)
LASER_UM, SLOPE, OFFSET = 0.785, 1e-5, 1.2


def ore(nm):
    """Reflectance that rises through the red, as an iron oxide's does."""
    return 0.05 + 0.3 / (1 + np.exp((590 - nm) / 40))


def lamp(nm):
    return 900 + nm / 4


def quartz(nm):
    """Emissivity, with a trough and a maximum of 0.97."""
    return 0.97 - 0.2 * np.exp(-(((nm - 9300) / 350) ** 2))


def rows(*columns, separator="\t", end=""):
    cells = zip(*np.broadcast_arrays(*columns), strict=True)
    return "".join(separator.join(f"{cell:.8g}" for cell in row) + f"{end}\n" for row in cells)


def written(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def stepped(nm, first=1.0, last=1.0, joins=(1000, 1800)):
    """The ore as seen by outer detectors that have drifted."""
    return ore(nm) * np.select([nm <= joins[0], nm > joins[1]], [first, last], 1)


def asd(folder, version=b"as7", kind=1, values=None, *, referenced=True, alarms=0, joins=None):
    """Version 1 holds the values as floats; later ones hold counts, a note and the reference."""
    values, is_first = ore(NM) if values is None else values, version == b"ASD"
    header = bytearray(version.ljust(484, b"\0"))
    header[186], header[422] = kind, alarms
    struct.pack_into("<ffB", header, 191, NM[0], 10, 0 if is_first else 2)
    struct.pack_into("<H", header, 204, len(NM))
    struct.pack_into("<2d", header, 350, -2015.0, 4330.0)
    struct.pack_into("<2f", header, 444, *(joins or (1000, 1800)))
    if is_first:
        return written(folder / "ore.000", bytes(header) + values.astype("<f4").tobytes())
    between = struct.pack("<H2dH5s", 0xFFFF * referenced, 0, 0, 5, b"panel")
    target, reference = (each.astype("<f8").tobytes() for each in (values * lamp(NM), lamp(NM)))
    return written(folder / "ore.asd", bytes(header) + target + between + reference)


def viewspec(folder, kind="reflectance data", values=None, name="ore.asd", compared="is"):
    return written(
        folder / "export.txt",
        "\nText conversion of header file C:\\ore.asd\n -----------\n\0\0\0\n"
        "xmin = 350 xmax= 2500\n"
        "Join between VNIR and SWIR1 was 1000 nm\nJoin between SWIR1 and SWIR2 was 1830 nm\n"
        f"Data {compared} compared to a white reference:\nSpectrum file is {kind}\n"
        "GPS-Latitude is S2015.0\nGPS-Longitude is W4330.0\n\n"
        f"Wavelength\t{name}\n" + rows(NM, ore(NM) if values is None else values, end=" "),
    )


def sig(folder, drift=1.0, factors="Preserve, Matching Type: None", error="0, 0", detectors=None):
    """Three detectors that overlap. The first one's gain on the target runs from 1 to ``drift``."""
    ranges = detectors or ((350, 1011), (972, 1913), (1895, 2506))
    first, *others = (np.arange(low, high, 5.0) for low, high in ranges)
    nm = np.concatenate([first, *others])
    values = ore(nm)
    values[: len(first)] *= np.linspace(1, drift, len(first))
    return written(
        folder / "ore.sig",
        "/*** Spectra Vista SIG Data ***/\nname= ore.sig\ninstrument= HI: 1 (HR-1024i)\n"
        f"error= {error}\nunits= Radiance, Radiance\n"
        "longitude= 04300.0000W     , 04330.0000W\nlatitude= 2000.0000S      , 2015.0000S\n"
        f"comm= \nfactors= 1.000, 1.000, 0.000 [Overlap: {factors}]\n\ndata=\n"
        + rows(nm, lamp(nm), values * lamp(nm), 100 * values, separator="  "),
    )


def sed(folder, columns=None, measurement="REFLECTANCE"):
    # The instrument's ratio is not quite that of its signals.
    signals = {"Norm. DN (Ref.)": lamp(NM), "Norm. DN (Target)": 0.8 * ore(NM) * lamp(NM)}
    columns = columns or {"Wvl": NM, **signals, "Reflect. %": 100 * ore(NM)}
    return written(
        folder / "ore.sed",
        f"Comment: \nVersion: 2.2\nMeasurement: {measurement}\nLatitude: -20.25\n"
        f"Longitude: -43.5\nChannels: {len(NM)}\nColumns [{len(columns)}]:\nData:\n"
        + "\t".join(columns)
        + "\n"
        + rows(*columns.values()),
    )


def ecostress(folder, y_units="Reflectance (percent)", values=None, x=None):
    x_units, axis = x or ("Wavelength (micrometers)", NM / 1000)
    values = 100 * ore(NM) if values is None else values
    return written(
        folder / "ore.spectrum.txt",
        "Name: Ore\nType: Rock\nDescription: A text that\nruns on\nFirst Column: X\n"
        f"X Units: {x_units}\nY Units:{y_units}\nFirst X Value: {axis[-1]}\n"
        f"Number of X Values: {len(NM)}\nAdditional Information: none\n\n"
        + rows(axis[::-1], values[::-1]),
    )


def splib07(folder, title="Ore EX1  ASDFRb AREF", values=None):
    """The spectrum lies in a chapter's folder, below the file of wavelengths."""
    axis = " splib07a Record=1: Wavelengths ASD 0.35-2.5 microns\n" + rows(NM / 1000)
    written(folder / "splib07a_Wavelengths_ASD_0.35-2.5.txt", axis)
    body = rows(ore(NM) if values is None else values)
    return written(folder / "Minerals" / "ore.txt", f" splib07a Record=2: {title}\n{body}")


def envi(folder, values=None, more="", number_type=(5, "<f8"), x=("Nanometers", NM)):
    values = ore(NM) if values is None else values
    written(
        folder / "library.hdr",
        f"ENVI\nsamples = {len(NM)}\nlines = 1\nbands = 1\nheader offset = 0\n"
        f"file type = ENVI Spectral Library\ndata type = {number_type[0]}\nbyte order = 0\n"
        f"wavelength units = {x[0]}\nspectra names = {{\n ore}}\n"
        f"wavelength = {{\n{', '.join(map(str, x[1]))}}}\n{more}\n",
    )
    return written(folder / "library.sli", values.astype(number_type[1]).tobytes())


def dp_set(folder, stems=("ore",) * 4, *, gain=1.0, turbo=False, laser_um=LASER_UM):
    """A D&P sample at 55 C in a room at 20 C, with its cold, warm and plate files."""
    nominal = np.arange(2048) * 1e4 / (2 * laser_um) / 2048
    nm = 1e7 / (nominal + 10 ** (SLOPE * nominal + OFFSET))
    room, unset = 0.9 * blackbody(20, nm), -100
    files = {
        "sam": (quartz(nm) * blackbody(55, nm) + (1 - quartz(nm)) * room, unset, unset, unset),
        "cbb": (blackbody(15, nm), unset, 15, unset),
        "wbb": (blackbody(70, nm), 70, unset, unset),
        "dwr": (0.05 * blackbody(25, nm) + 0.95 * room, unset, unset, 25),
    }
    for stem, (suffix, (radiance, *celsius)) in zip(stems, files.items(), strict=True):
        header = bytearray(struct.pack("<4si", b"D&P\0", 202 if turbo else 102).ljust(1224, b"\0"))
        struct.pack_into("<d", header, 616, laser_um)
        struct.pack_into("<2d", header, 640, SLOPE, OFFSET)
        for at, number in {660: 16, 680: 1, 692: 2}.items():  # length, zero fill, co-adds
            struct.pack_into("<i", header, at, number)
        struct.pack_into("<4d", header, 720, *celsius, 0.05)
        signal = (gain * (3 + 40 * radiance)).astype("<f4").tobytes()
        written(folder / f"{stem}.{suffix}", bytes(12 * turbo) + header + bytes(64) + signal)
    return folder / f"{stems[0]}.sam"
