"""JSON values as cells, with each number spelled as its file has it."""

import json


class _Number(str):
    """A JSON number as it was spelled."""


DECODER = json.JSONDecoder(parse_float=_Number, parse_int=_Number, parse_constant=_Number, strict=False)


def dump(value: object) -> str:
    if isinstance(value, _Number):
        return str(value)
    if isinstance(value, dict):
        return "{" + ", ".join(f"{dump(str(key))}: {dump(part)}" for key, part in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(dump, value)) + "]"
    return json.dumps(value, ensure_ascii=False)


def is_json_value(text: str) -> bool:
    """Whether a cell of a `JSON` column stands for a number, a truth value, a list or an object."""
    try:
        value = DECODER.decode(text)
    except ValueError, RecursionError:
        return False
    return value is not None and type(value) is not str
