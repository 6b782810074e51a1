import pytest

from tfe_mapper.errors import InputError
from tfe_mapper.tables.locations import has_locations, locate
from tfe_mapper.tables.table import Table

ZONE = "EPSG:32651"


def table(*names, cells=None):
    """A row that holds 1, 2, 3 and so on."""
    return Table.from_cells(names, [[cell] for cell in cells or range(1, len(names) + 1)])


@pytest.mark.parametrize(
    "names",
    [
        *("XCOLLAR,YCOLLAR", "Collar_East,Collar_North", "XP,YP", "XPT,YPT", "XC,YC", "MIDX,MIDY"),
        *("LOCATIONX,LOCATIONY", "MGA_E,MGA_N", "MGA94_Z50_East,MGA94_Z50_North", "UTME,UTMN"),
        *("NAT_East,NAT_North", "Easting (mE),Northing (mN)", "x_coord,coord_y", "UTM_X,Northing"),
        *("E,N", "E (m),N (m)", "Coord. E,Coord. N", "UTM_23S_E,UTM_23S_N", "Este,Norte"),
        *("Coordenada Leste,Coordenada Norte", "X_SIRGAS2000,Y_SIRGAS2000", "Local_E,Local_N"),
        *(
            "东坐标,北坐标",
            "横坐标,纵坐标",
            "X坐标,Y坐标",
            "孔口坐标X,孔口坐标Y",
            "东坐标/m,北坐标/m",
        ),
        *("Y（东）,X（北）", "东坐标Y,北坐标X", "横坐标(Y),纵坐标(X)", "Y_East,X_North"),
    ],
)
def test_east_and_north_are_known_by_name_in_either_order(names):
    east, north = names.split(",")
    assert locate(table(east, north), ZONE).xy.tolist() == [[1, 2]]
    assert locate(table(north, east), ZONE).xy.tolist() == [[2, 1]]


@pytest.mark.parametrize(
    "names", ["Ce,CN", "Me,Mn", "X1,Y1", "X,Y (ppm)", "E,N (%)", "given_x,given_y", "E,Y", "dx,dy"]
)
def test_assays_and_other_columns_are_no_coordinates(names):
    assert not has_locations(table(*names.split(",")))


@pytest.mark.parametrize(
    "others", ["Y", "N", "Local_X,Local_Y", "Design_E,Design_N", "X (local),Y (local)", "midx,midy"]
)
def test_the_surveyed_pair_wins(others):
    assert locate(table(*others.split(","), "MGA_E", "MGA_N"), ZONE).xy.tolist() == [
        [others.count(",") + 2, others.count(",") + 3]
    ]


def test_the_columns_that_a_run_adds_beat_the_users_own():
    assert locate(table("X坐标", "Y坐标", "x", "y"), ZONE).xy.tolist() == [[3, 4]]


def test_an_empty_pair_gives_way():
    filled = table("x", "y", "UTM_E", "UTM_N", cells=[None, None, 3, 4])
    assert locate(filled, ZONE).xy.tolist() == [[3, 4]]


@pytest.mark.parametrize("others", ["N", "Lon,Lat", "E,N"])
def test_a_pair_may_name_its_zone_once(others):
    names = "Easting (UTM 51N)", "Northing (m)", *others.split(",")
    assert locate(table(*names), ZONE).xy.tolist() == [[1, 2]]


def test_an_intervals_middle_beats_its_ends():
    ends = table("start_x", "start_y", "mid_x", "mid_y", "end_x", "end_y")
    assert locate(ends, ZONE).xy.tolist() == [[3, 4]]


def test_pairs_that_differ_by_rounding_are_no_rivals():
    cells = [511_000, 4_229_000, 511_000.3, 4_229_000.4]
    both = table("UTM_X", "UTM_Y", "POINT_X", "POINT_Y", cells=cells)
    assert locate(both, ZONE).xy[0] == pytest.approx(cells[:2], abs=0.5)


def test_two_datums_are_not_chosen_between():
    with pytest.raises(InputError, match=r"AMG_E/AMG_N, MGA_E/MGA_N.*--x-column"):
        locate(table("AMG_E", "AMG_N", "MGA_E", "MGA_N"), ZONE)


def test_degrees_of_an_old_datum_are_not_taken_for_wgs_84():
    assert locate(table("GPS_Long", "GPS_Lat")).crs == "EPSG:4326"
    with pytest.raises(InputError, match="which CRS"):
        locate(table("Longitude (SAD69)", "Latitude (SAD69)"))
