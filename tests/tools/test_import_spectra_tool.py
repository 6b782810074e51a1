import shutil

import numpy as np
import pytest

from tfe_mapper.errors import Cancelled, InputError
from tfe_mapper.spectra.table import require_spectra
from tfe_mapper.tables.files import read_table
from tfe_mapper.tools import ImportSpectra


@pytest.fixture
def lab(shared_data, tmp_path):
    """Five replicates among what else lies in a lab's folder."""
    svc, folder = shared_data / "spectra/svc_sig", tmp_path / "lab 实验"
    folder.mkdir()
    for source in [*(svc / "series_preserved").iterdir(), *(svc / "gps").glob("*_T_1_*")]:
        shutil.copyfile(source, folder / source.name)
    (folder / "broken.sig").write_bytes((folder / "BNL13004_000.sig").read_bytes()[:9000])
    (folder / "photo.jpg").write_bytes(b"\xff\xd8\xff")
    (folder / "notes.txt").write_text("Lamp changed on Monday, after lunch.")
    (folder / "assays.csv").write_text("Sample;TFe (%)\nbnl13004;32,5\n<b>gone</b>;41,0\n")
    return folder


def test_a_labs_folder(lab, tmp_path, recorder):
    tool = ImportSpectra(spectra=lab, assays=lab / "assays.csv", output=tmp_path / "out.csv")
    result = tool.run(recorder)
    table = read_table(result.output)
    assert table.ids == ["ACPL_D2_P1_T_1_000", "bnl13004"]
    assert table.texts("TFe (%)") == ["", "32.5"]
    assert table.numbers("latitude")[0] == pytest.approx(46.6792, abs=1e-4)
    assert (result.scans, result.left_out, result.assays_without_spectrum) == (6, 1, 1)
    assert not table.is_simulated
    spectra = require_spectra(table)
    # The mean of the five scans as the vendor processed them.
    assert np.interp(900.3, spectra.wavelengths_nm, spectra.values[1]) == pytest.approx(
        0.47988, abs=0.001
    )
    warnings, page = " ".join(recorder.warnings), result.report.read_text(encoding="utf-8")
    for named in ("broken.sig", "cut short", "WR_000.sig", "gone"):
        assert named in warnings
        assert named in page
    assert "photo.jpg" in page
    assert "notes.txt" not in warnings
    assert "<b>gone" not in page
    assert page.count("<img") == 2
    assert recorder.fractions == sorted(recorder.fractions)


def test_an_earlier_output_is_read_only_when_named(lab, tmp_path):
    first = ImportSpectra(spectra=lab, assays=lab / "assays.csv", output=lab / "first.csv").run()
    assert ImportSpectra(spectra=lab, output=tmp_path / "second.csv").run().samples == 2
    again = read_table(ImportSpectra(spectra=first.output, output=tmp_path / "a.csv").run().output)
    table = read_table(first.output)
    assert sorted(again.columns) == sorted(table.columns)
    assert again.texts("TFe (%)") == table.texts("TFe (%)")
    np.testing.assert_array_equal(require_spectra(again).values, require_spectra(table).values)


def test_the_simulated_label_is_passed_on(lab, tmp_path):
    path = lab / "BNL13004_001.sig"
    path.write_text(path.read_text().replace("comm=", "comm= SIMULATED ore"))
    result = ImportSpectra(spectra=path, output=tmp_path / "out.csv").run()
    assert read_table(result.output).is_simulated
    assert "Simulated data" in result.report.read_text(encoding="utf-8")


def test_a_failed_or_cancelled_run_writes_nothing(lab, tmp_path, recorder):
    output = tmp_path / "out" / "spectra.csv"
    with pytest.raises(InputError, match=r"broken\.sig: It is cut short"):
        ImportSpectra(spectra=lab / "broken.sig", output=output).run()
    with pytest.raises(InputError, match="does not exist"):
        ImportSpectra(spectra=[lab, lab / "absent"], output=output).run()
    recorder.cancel_after = 5
    with pytest.raises(Cancelled):
        ImportSpectra(spectra=lab, output=output).run(recorder)
    assert not output.parent.exists()
