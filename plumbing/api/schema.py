"""Puts the value types that endpoints check and return into the OpenAPI schema, so that it can't drift."""

from functools import cache
from types import GenericAlias
from typing import Any, Literal, get_args

from drf_spectacular.utils import OpenApiParameter
from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema

from saga.values import documented_adapter

Mode = Literal["validation", "serialization"]

_MARK = "x-value-type"
_used: list[tuple[Any, Mode]] = []


def reference(kind: Any, mode: Mode) -> dict[str, Any]:
    """Returns a stand-in for a type's schema, which `add_value_types` replaces."""
    if (kind, mode) not in _used:
        _used.append((kind, mode))
    return {_MARK: _used.index((kind, mode))}


def query_parameters(kind: Any) -> list[OpenApiParameter]:
    schema = documented_adapter(kind).json_schema()
    parameters = []
    for name, rules in schema["properties"].items():
        shape = rules.get("anyOf", [rules])[0]
        shape = schema["$defs"][shape["$ref"].rpartition("/")[2]] if "$ref" in shape else shape
        required = name in schema.get("required", ())
        parameters.append(
            OpenApiParameter(name, shape, required=required, description=rules.get("description", ""))
        )
    return parameters


class _Generator(GenerateJsonSchema):
    def field_is_required(self, field: Any, total: bool) -> bool:
        """Makes a command's `do` required. It has a default for Python's sake, but JSON must say it."""
        return field.get("name") == "do" or super().field_is_required(field, total)


@cache
def _schemas(used: tuple[tuple[Any, Mode], ...]) -> tuple[dict[tuple[Any, Mode], Any], dict[str, Any]]:
    """Gives each type's schema, and the parts that they share. As one tuple, each part is read only once."""
    kinds = {mode: tuple(kind for kind, its in used if its == mode) for mode in get_args(Mode)}
    tuples, shared = TypeAdapter.json_schemas(
        [(mode, mode, documented_adapter(GenericAlias(tuple, each))) for mode, each in kinds.items()],
        ref_template="#/components/schemas/{model}",
        schema_generator=_Generator,
    )
    schemas = {
        (kind, mode): schema
        for mode, each in kinds.items()
        for kind, schema in zip(each, tuples[mode, mode]["prefixItems"], strict=True)
    }
    return schemas, shared["$defs"]


def add_value_types(result: dict[str, Any], **context: Any) -> dict[str, Any]:
    schemas, shared = _schemas(tuple(_used))

    def filled(node: Any) -> Any:
        if isinstance(node, dict):
            if _MARK in node:
                return schemas[_used[node[_MARK]]]
            return {key: filled(each) for key, each in node.items()}
        return [filled(each) for each in node] if isinstance(node, list) else node

    result["paths"] = filled(result["paths"])
    result.setdefault("components", {}).setdefault("schemas", {}).update(shared)
    return result
