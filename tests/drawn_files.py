"""Small DXF, KML and GPX files, as text."""

from itertools import chain


def entity(kind, subclass, *codes, layer="BLOCKS"):
    return [0, kind, 100, "AcDbEntity", 8, layer, 100, subclass, *codes]


def polyline(corners, closed=True, layer="BLOCKS"):
    vertices = [code for x, y in corners for code in (10, x, 20, y)]
    codes = (90, len(corners), 70, int(closed), *vertices)
    return entity("LWPOLYLINE", "AcDbPolyline", *codes, layer=layer)


def label(text, x, y):
    return entity("TEXT", "AcDbText", 10, x, 20, y, 40, 2, 1, text)


def circle(x, y):
    return entity("CIRCLE", "AcDbCircle", 10, x, 20, y, 40, 3)


def hatch(corners):
    vertices = [code for x, y in corners for code in (10, x, 20, y)]
    path = (91, 1, 92, 2, 72, 0, 73, 1, 93, len(corners), *vertices, 97, 0)
    return entity("HATCH", "AcDbHatch", 2, "SOLID", 70, 1, 71, 0, *path)


def mesh(corners):
    """One face of a surface, as mining programs export their solids."""
    vertices = [entity("VERTEX", "AcDbVertex", 10, x, 20, y, 70, 192) for x, y in corners]
    face = entity("VERTEX", "AcDbFaceRecord", 10, 0, 20, 0, 70, 128, 71, 1, 72, 2, 73, 3)
    head = entity("POLYLINE", "AcDbPolyFaceMesh", 66, 1, 70, 64, layer="TOPO")
    return [*chain(head, *vertices, face), 0, "SEQEND"]


def insert(x, y):
    return entity("INSERT", "AcDbBlockReference", 2, "PLAN", 10, x, 20, y)


def write_dxf(path, *entities, inserted=()):
    block = [0, "BLOCK", 2, "PLAN", *chain(*inserted), 0, "ENDBLK"]
    sections = {"HEADER": [], "BLOCKS": block, "ENTITIES": chain(*entities)}
    framed = ([0, "SECTION", 2, name, *held, 0, "ENDSEC"] for name, held in sections.items())
    codes = [*chain(*framed), 0, "EOF"]
    path.write_text("".join(f"{code}\n" for code in codes))
    return path


def square(west, south, side):
    return [(west, south), (west + side, south), (west + side, south + side), (west, south + side)]


def placemark(name, **shapes):
    """Its shapes are a Point, a LineString or a Polygon, each by its vertices."""
    parts = []
    for kind, vertices in shapes.items():
        text = f"<coordinates>{' '.join(f'{x},{y}' for x, y in vertices)}</coordinates>"
        if kind == "Polygon":
            text = f"<outerBoundaryIs><LinearRing>{text}</LinearRing></outerBoundaryIs>"
        parts.append(f"<{kind}>{text}</{kind}>")
    shape = parts[0] if len(parts) == 1 else f"<MultiGeometry>{''.join(parts)}</MultiGeometry>"
    return f"<Placemark><name>{name}</name>{shape}</Placemark>"


def write_kml(path, **folders):
    text = "".join(
        f"<Folder><name>{name}</name>{''.join(marks)}</Folder>" for name, marks in folders.items()
    )
    path.write_text(
        f'<kml xmlns="http://www.opengis.net/kml/2.2"><Document>{text}</Document></kml>'
    )
    return path


def write_gpx(path, **waypoints):
    """Waypoints by name, and a track that passes them all."""
    places = {name: f'lon="{x}" lat="{y}"' for name, (x, y) in waypoints.items()}
    marks = "".join(f"<wpt {at}><name>{name}</name></wpt>" for name, at in places.items())
    track = "".join(f"<trkpt {at}/>" for at in places.values())
    path.write_text(f'<gpx version="1.1">{marks}<trk><trkseg>{track}</trkseg></trk></gpx>')
    return path
