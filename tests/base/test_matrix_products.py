"""Matrix products in a process where, as in QGIS on Linux, GSL's CBLAS came before NumPy."""

import ctypes.util
import subprocess
import sys

import pytest

GSL = ctypes.util.find_library("gslcblas") if sys.platform == "linux" else None
SCRIPT = f"""
import ctypes
ctypes.CDLL({GSL!r}, ctypes.RTLD_GLOBAL)
import numpy as np
from tfe_mapper.computing.matrix_products import product

matmul, calls = np.matmul, []
np.matmul = lambda *given, out: calls.append(1) or matmul(*given, out=out)
rng = np.random.default_rng(0)
for dtype in ("float32", "float64"):
    left, right = (rng.normal(size=shape).astype(dtype) for shape in [(5, 7), (7, 33)])
    for each in (left, left[0], left[:1]):
        expected = np.einsum("...i,ij->...j", each, right)
        out = np.full_like(expected, np.nan)
        assert product(each, right, out) is out
        np.testing.assert_allclose([out, product(each, right)], [expected] * 2, atol=1e-5)
# A wheel's BLAS has names of its own, so nothing takes their place.
is_displaced = hasattr(ctypes.CDLL(np.linalg._umath_linalg.__file__), "cblas_sgemm")
assert bool(calls) != is_displaced
for each, other in [(left[:0], right), (left, right[:, ::2]), (left.astype("float32"), right)]:
    np.testing.assert_allclose(product(each, other), np.einsum("hi,ij->hj", each, other))
"""


@pytest.mark.skipif(GSL is None, reason="GSL is not installed")
def test_products_are_right_and_pass_by_a_blas_that_displaced_numpys():
    subprocess.run([sys.executable, "-c", SCRIPT], check=True)
