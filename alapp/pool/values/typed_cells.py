"""Typed columns as text, and the same text as its typed column again."""

import base64
import json
import re
from collections.abc import Callable
from contextlib import suppress
from itertools import accumulate
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

from alapp.pool.values.cells import Cells, as_mask, whole

JSON = "json"
_MOST_LEVELS_KEPT = 1000
_HEX = re.compile(r'"(?:[0-9a-f]{2})+"')
_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f]")
_to_json = json.JSONEncoder(ensure_ascii=False, default=bytes.hex).encode


def as_text(cells: Cells) -> Cells:
    """Lists and structs become JSON, durations a count of their unit, and bytes text or quoted hex."""
    if isinstance(cells, pa.ChunkedArray):
        return pa.chunked_array(map(as_text, cells.chunks), pa.string())
    kind = cells.type
    if isinstance(kind, pa.BaseExtensionType):
        return as_text(cells.storage)
    if pa.types.is_dictionary(kind):
        return as_text(cells.dictionary_decode())
    if _is_binary(kind):
        return _texts(cells, _bytes_as_text)
    if pa.types.is_nested(kind):
        return _texts(_with_leaves(cells, _as_json_leaf), _to_json)
    text = cells.cast(pa.string())
    if pa.types.is_timestamp(kind) and kind.tz:
        # Until about 1900, zones were off by seconds too, which the text leaves out.
        with suppress(pa.ArrowInvalid):
            in_utc = cells.cast(pa.timestamp(kind.unit, "UTC"))
            if not pc.all(exact := pc.equal(text.cast(kind), cells), min_count=0).as_py():
                return pc.if_else(exact, text, in_utc.cast(pa.string()))
    return text


def type_name(kind: pa.DataType) -> str:
    if isinstance(kind, pa.BaseExtensionType):
        return type_name(kind.storage_type)
    if pa.types.is_nested(kind):
        return JSON
    return type_name(kind.value_type) if pa.types.is_dictionary(kind) else str(kind)


def stored_type(cells: pa.Array) -> str:
    """The type's name, and after a bar the exact type if the name does not give it. Projects store this."""
    name = type_name(cells.type)
    with suppress(ValueError):
        if pa.type_for_alias(name) == cells.type:
            return name
    # An empty slice of a dictionary keeps its levels, and so their order.
    has_levels = pa.types.is_dictionary(cells.type) and len(cells.dictionary) <= _MOST_LEVELS_KEPT
    batch = pa.record_batch([cells[:0] if has_levels else pa.nulls(0, cells.type)], names=[""])
    sink = pa.BufferOutputStream()
    with pa.ipc.new_stream(sink, batch.schema) as writer:
        writer.write_batch(batch)
    return f"{name}|{base64.b64encode(sink.getvalue()).decode()}"


def from_text(cells: Cells, stored_as: str) -> Cells:
    """Undoes `as_text`. Raises ValueError or an Arrow error if the type is unknown or a cell does not fit."""
    name, _, exact = stored_as.partition("|")
    if exact:
        model = pa.ipc.open_stream(base64.b64decode(exact)).read_next_batch().column(0)
    else:
        model = pa.nulls(0, _named_type(name))
    if pa.types.is_dictionary(model.type):
        return _with_levels(_restored(whole(cells), model.type.value_type), model)
    if isinstance(cells, pa.ChunkedArray):
        return pa.chunked_array([_restored(chunk, model.type) for chunk in cells.chunks], model.type)
    return _restored(cells, model.type)


def _named_type(name: str) -> pa.DataType:
    """Earlier projects hold zoned times and decimals by their names alone."""
    if zoned := re.fullmatch(r"timestamp\[(\w+), tz=(.+)\]", name):
        return pa.timestamp(*zoned.groups())
    if decimal := re.fullmatch(r"decimal\d+\((\d+), (\d+)\)", name):
        return pa.decimal128(*map(int, decimal.groups()))
    return pa.type_for_alias(name)


def _is_binary(kind: pa.DataType) -> bool:
    return "binary" in str(kind).partition("<")[0]


def _texts(cells: pa.Array, write: Callable[[Any], str]) -> pa.Array:
    return pa.array([None if value is None else write(value) for value in cells.to_pylist()], pa.string())


def _bytes_as_text(data: bytes) -> str:
    """Databases often store text as bytes, which must stay legible."""
    with suppress(UnicodeDecodeError):
        if not _CONTROL.search(text := data.decode()) and not _HEX.fullmatch(text):
            return text
    return f'"{data.hex()}"'


def _as_json_leaf(leaf: pa.Array) -> pa.Array:
    """Python's own times and dates hold less than Arrow's."""
    if isinstance(leaf.type, pa.BaseExtensionType):
        return _with_leaves(leaf.storage, _as_json_leaf)
    if pa.types.is_dictionary(leaf.type):
        return _as_json_leaf(leaf.dictionary_decode())
    return as_text(leaf) if pa.types.is_temporal(leaf.type) or pa.types.is_decimal(leaf.type) else leaf


def _with_leaves(cells: pa.Array, convert: Callable[[pa.Array], pa.Array]) -> pa.Array:
    """The same nesting around converted values. A map becomes a list of pairs."""
    kind = cells.type
    if isinstance(kind, pa.BaseExtensionType) or not pa.types.is_nested(kind):
        return convert(cells)
    if pa.types.is_struct(kind):
        parts = [_with_leaves(part, convert) for part in cells.flatten()]
        return pa.StructArray.from_arrays(parts, kind.names, mask=cells.is_null())
    cells = pa.concat_arrays([cells])
    if pa.types.is_map(kind):
        keys, items = _with_leaves(cells.keys, convert), _with_leaves(cells.items, convert)
        return pa.MapArray.from_arrays(cells.offsets, keys, items, mask=cells.is_null())
    lengths = pc.list_value_length(cells).fill_null(0).cast(pa.int64())
    offsets = pa.concat_arrays([pa.array([0]), pc.cumulative_sum(lengths)])
    return pa.LargeListArray.from_arrays(
        offsets, _with_leaves(cells.flatten(), convert), mask=cells.is_null()
    )


def _restored(text: pa.Array, kind: pa.DataType) -> pa.Array:
    if isinstance(kind, pa.BaseExtensionType):
        return kind.wrap_array(_restored(text, kind.storage_type))
    if _is_binary(kind):
        return pa.array([None if cell is None else _text_as_bytes(cell) for cell in text.to_pylist()], kind)
    if pa.types.is_nested(kind):
        try:
            values = _built([None if cell is None else json.loads(cell) for cell in text.to_pylist()], kind)
        except (TypeError, LookupError, AttributeError, OverflowError) as error:
            raise ValueError(kind) from error
        # Rows from another file may have other fields, which must not be dropped.
        if not as_text(values).equals(text):
            raise ValueError(kind)
        return values
    if pa.types.is_null(kind):
        return pa.array(text.to_pylist(), kind)
    if pa.types.is_duration(kind):
        return text.cast(pa.int64()).cast(kind)
    if pa.types.is_time(kind):
        return pc.binary_join_element_wise("1970-01-01 ", text, "").cast(pa.timestamp(kind.unit)).cast(kind)
    values = text.cast(kind)
    # An added file may bring codes such as 007 into a column of whole numbers.
    if pa.types.is_integer(kind) and not as_text(values).equals(text):
        raise ValueError(kind)
    return values


def _text_as_bytes(text: str) -> bytes:
    return bytes.fromhex(text[1:-1]) if _HEX.fullmatch(text) else text.encode()


def _built(values: list[Any], kind: pa.DataType) -> pa.Array:
    """From the values of parsed JSON."""
    if isinstance(kind, pa.BaseExtensionType):
        return kind.wrap_array(_built(values, kind.storage_type))
    if pa.types.is_dictionary(kind):
        return _built(values, kind.value_type).dictionary_encode().cast(kind)
    if _is_binary(kind):
        return pa.array([None if value is None else bytes.fromhex(value) for value in values], kind)
    if pa.types.is_temporal(kind) or pa.types.is_decimal(kind):
        return _restored(pa.array(values, pa.string()), kind)
    if not pa.types.is_nested(kind):
        return pa.array(values, kind)
    missing = pa.array([value is None for value in values], pa.bool_())
    if pa.types.is_struct(kind):
        parts = [_built([value and value[field.name] for value in values], field.type) for field in kind]
        return pa.StructArray.from_arrays(parts, fields=list(kind), mask=missing)
    if pa.types.is_fixed_size_list(kind):
        members = [member for value in values for member in value or [None] * kind.list_size]
        return pa.FixedSizeListArray.from_arrays(_built(members, kind.value_type), type=kind, mask=missing)
    members = [member for value in values for member in value or ()]
    offsets = pa.array(accumulate((len(value or ()) for value in values), initial=0), pa.int32())
    if pa.types.is_map(kind):
        keys = _built([key for key, _ in members], kind.key_type)
        items = _built([item for _, item in members], kind.item_type)
        return pa.MapArray.from_arrays(offsets, keys, items, type=kind, mask=missing)
    return pa.ListArray.from_arrays(offsets, _built(members, kind.value_type), mask=missing).cast(kind)


def _with_levels(values: pa.Array, model: pa.DictionaryArray) -> pa.Array:
    further = values.filter(as_mask(pc.invert(pc.is_in(values, model.dictionary)))).drop_null().unique()
    levels = pa.concat_arrays([model.dictionary, further])
    indices = pc.index_in(values, levels).cast(model.type.index_type)
    return pa.DictionaryArray.from_arrays(indices, levels, ordered=model.type.ordered)
