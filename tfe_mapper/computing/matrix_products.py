"""Matrix products at the speed of NumPy's own BLAS, inside QGIS too.

QGIS on Linux loads GSL's plain CBLAS for the whole process, and the loader then gives NumPy those
functions in place of its own BLAS's. They take ten times as long. The right ones are still loaded.
"""

import ctypes
import sys
from functools import cache
from typing import Any

import numpy as np

_ROW_MAJOR, _AS_IS, _TRANSPOSED = 101, 111, 112


def product(left: np.ndarray, right: np.ndarray, out: np.ndarray | None = None) -> np.ndarray:
    """``left @ right``, for a matrix or a vector on the left and a wide matrix on the right."""
    blas = _displaced_blas()
    if blas is None:
        return np.matmul(left, right, out=out)
    shape = (*left.shape[:-1], right.shape[1])
    out = np.empty(shape, np.result_type(left, right)) if out is None else out
    fits = out.shape == shape and left.shape[-1] == len(right) and out.dtype.char in "fd"
    if not (fits and all(_is_plain(each, out.dtype) for each in (left, right, out))):
        return np.matmul(left, right, out=out)
    letter, real = ("s", ctypes.c_float) if out.dtype.char == "f" else ("d", ctypes.c_double)
    a, b, c = (ctypes.c_void_p(each.ctypes.data) for each in (left, right, out))
    rows, inner, width, one = map(ctypes.c_ssize_t, (len(left), *right.shape, 1))
    if left.ndim == 1:
        arguments = (_TRANSPOSED, inner, width, real(1), b, width, a, one, real(0), c, one)
        getattr(blas, f"cblas_{letter}gemv")(_ROW_MAJOR, *arguments)
    else:
        terms = (real(1), a, inner, b, width, real(0), c, width)
        getattr(blas, f"cblas_{letter}gemm")(_ROW_MAJOR, _AS_IS, _AS_IS, rows, width, inner, *terms)
    return out


def _is_plain(array: np.ndarray, dtype: np.dtype) -> bool:
    return array.dtype == dtype and array.flags.c_contiguous and array.size > 0 and array.ndim <= 2


@cache
def _displaced_blas() -> Any:
    """The libraries that NumPy was linked with, if the process has put another CBLAS first."""
    if sys.platform != "linux":
        return None
    own, first = ctypes.CDLL(np.linalg._umath_linalg.__file__), ctypes.CDLL(None)
    found = [getattr(each, "cblas_sgemm", None) for each in (own, first)]
    addresses = {ctypes.cast(each, ctypes.c_void_p).value for each in found if each}
    return own if len(addresses) == 2 else None
