"""JSON Schemas of the results, made from their dataclasses so that they cannot drift apart."""

from collections.abc import Mapping
from dataclasses import is_dataclass
from inspect import getdoc
from types import NoneType, UnionType
from typing import Any, TypeAlias, Union, get_args, get_origin, get_type_hints

from .._cards import Card
from .._rules.category import Category

Schema: TypeAlias = dict[str, Any]

_SIMPLE = {bool: "boolean", int: "integer", float: "number", NoneType: "null"}


def schema_of(kind: Any, components: dict[str, Schema]) -> Schema:
    """The schema of what `to_json` makes of a type. Those of dataclasses go into `components`."""
    origin, parts = get_origin(kind), [part for part in get_args(kind) if part is not ...]
    inner = [schema_of(part, components) for part in parts]
    if origin in (Union, UnionType):
        return {"anyOf": inner}
    if origin is tuple:
        return {"type": "array", "items": inner[0]}
    if origin is Mapping:
        return {"type": "object", "propertyNames": inner[0], "additionalProperties": inner[1]}
    if kind is Category:
        return {"type": "string", "enum": list(map(str, Category))}
    if kind is Card or not is_dataclass(kind):
        return {"type": _SIMPLE.get(kind, "string")}
    name = kind.__name__  # type: ignore[union-attr]
    if name not in components:
        components[name] = {"type": "object", "description": getdoc(kind)}  # it may hold itself
        hints = {key: hint for key, hint in get_type_hints(kind).items() if key[0] != "_"}
        components[name]["required"] = list(hints)
        components[name]["properties"] = {k: schema_of(h, components) for k, h in hints.items()}
    return {"$ref": f"#/components/schemas/{name}"}
