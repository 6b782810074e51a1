"""Frozen dataclasses to JSON values and back, led by their type hints.

Each class goes by the tag that it is given. Only the classes that the hints name are ever built,
so a file cannot choose code to run. A class checks its own consistency in ``__post_init__``,
raising ValueError. Arrays are kept in a list beside the JSON, which refers to them by position.
"""

import dataclasses
import math
from collections.abc import Mapping
from types import NoneType, UnionType
from typing import Any, TypeVar, Union, get_args, get_origin, get_type_hints

import numpy as np

Value = TypeVar("Value")
Tags = Mapping[type, str]


def to_plain(value: Any, tags: Tags, arrays: list[np.ndarray]) -> Any:
    """Turn a value into JSON types, appending its arrays to ``arrays``."""
    if dataclasses.is_dataclass(value):
        fields = {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
        return {"type": tags[type(value)], **to_plain(fields, tags, arrays)}
    if isinstance(value, np.ndarray):
        arrays.append(value)
        return {"array": len(arrays) - 1}
    if isinstance(value, dict):
        return {key: to_plain(item, tags, arrays) for key, item in value.items()}
    if isinstance(value, tuple):
        return [to_plain(item, tags, arrays) for item in value]
    return value.item() if isinstance(value, np.generic) else value


def from_plain(kind: type[Value], data: Any, tags: Tags, arrays: list[np.ndarray]) -> Value:
    """Rebuild a value of type ``kind``; raise ValueError or TypeError if the data is not one."""
    return _rebuild(kind, data, tags, dict(enumerate(arrays)))


def refuse_unknown_fields(data: Mapping[str, Any], *known: str) -> None:
    """A field that is dropped would change what the rest means."""
    if unknown := data.keys() - known:
        raise ValueError(f"unknown field {min(unknown)!r}")


def _rebuild(kind: Any, data: Any, tags: Tags, unused: dict[int, np.ndarray]) -> Any:
    options = get_args(kind) if get_origin(kind) in (Union, UnionType) else (kind,)
    kind = next((option for option in options if _fits(option, data, tags)), None)
    if kind is None:
        raise ValueError(f"unexpected value {data!r:.60}")
    base, arguments = get_origin(kind) or kind, get_args(kind)
    if base is np.ndarray:
        refuse_unknown_fields(data, "array")
        # Each array serves once, or a small file could describe an enormous model.
        if data["array"] not in unused:
            raise ValueError("an array is missing")
        return unused.pop(data["array"])
    if base is dict:
        return {key: _rebuild(arguments[1], item, tags, unused) for key, item in data.items()}
    if base is tuple:
        kinds = arguments[:1] * len(data) if arguments[-1] is ... else arguments
        return tuple(_rebuild(*pair, tags, unused) for pair in zip(kinds, data, strict=True))
    if dataclasses.is_dataclass(base):
        hints = get_type_hints(base)
        refuse_unknown_fields(data, "type", *hints)
        given = (name for name in hints if name in data)
        return kind(**{name: _rebuild(hints[name], data[name], tags, unused) for name in given})
    return float(data) if base is float else data


def _fits(kind: Any, data: Any, tags: Tags) -> bool:
    base = get_origin(kind) or kind
    if base is np.ndarray:
        return isinstance(data, dict) and isinstance(data.get("array"), int)
    if dataclasses.is_dataclass(base):
        return isinstance(data, dict) and data.get("type") == tags[kind]
    if base is float:
        return type(data) in (int, float) and math.isfinite(data)
    return type(data) is {tuple: list, None: NoneType}.get(base, base)
