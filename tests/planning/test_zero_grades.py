import numpy as np
import rasterio
from shapely.geometry import box

from tfe_mapper.tools import Blocks


def test_our_own_zeros_are_grades_until_the_map_loses_its_nodata(make_map, layer, tmp_path):
    path = make_map([[0, 30], [0, 30]])
    zones = layer([box(500_000, 4_499_980, 500_010, 4_500_000)])
    tool = Blocks(grade=path, zones=zones, cutoff=25, output=tmp_path / "b.csv")
    assert tool.run().waste_blocks == 1
    with rasterio.open(path, "r+") as file:
        file.nodata = None
        assert np.count_nonzero(file.read(1) == 0) == 2
    assert tool.run().uncertain_blocks == 1
