"""The arguments that correct how a source is read."""

import argparse
from pathlib import Path
from typing import get_args

from alapp.core.sources import ASIDE_KINDS, AsideKind, ReadOptions, TextFiles


def add_source_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "source",
        metavar="SOURCE",
        type=Path,
        help="a table or text file, or a folder of images, tables or texts",
    )
    parser.add_argument(
        "--page", type=_page, default=0, help="of multi-page images: a number from 1, max or mean"
    )
    table = parser.add_argument_group("reading a table")
    table.add_argument("--encoding", help="such as utf-8, cp1252 or gbk")
    table.add_argument("--separator", help=r"such as ; or \t")
    table.add_argument("--sheet", help="the sheet of a workbook")
    table.add_argument("--header-row", type=int, metavar="N", help="counted from 1; 0 for no header")
    table.add_argument(
        "--decimal-comma", action=argparse.BooleanOptionalAction, help="read 1,5 as one and a half"
    )
    table.add_argument(
        "--day-first", action=argparse.BooleanOptionalAction, help="read 01/02/2024 as 1 February"
    )
    table.add_argument("--id-column", metavar="COLUMN", help="the column that holds each row's key")
    table.add_argument(
        "--label-column",
        action="append",
        default=[],
        metavar="COLUMN",
        help="the column that holds existing labels; repeat it for 0/1 columns or code1, code2",
    )
    table.add_argument("--image-column", metavar="COLUMN", help="the column of image paths; '' for none")
    table.add_argument("--ignore", type=names, default=(), metavar="A,B", help="columns not to learn from")
    table.add_argument(
        "--put-back",
        type=_kinds,
        default=(),
        metavar="KINDS",
        help=f"rows that are items after all: all, or any of {','.join(ASIDE_KINDS)}",
    )
    table.add_argument(
        "--stored-values", action="store_true", help="read a workbook without number formats and merged cells"
    )
    table.add_argument("--text-files", choices=get_args(TextFiles.__value__), help="what .txt files hold")


def read_options(arguments: argparse.Namespace) -> ReadOptions:
    group = label_group(arguments) or ()
    return ReadOptions(
        encoding=arguments.encoding,
        separator="\t" if arguments.separator == r"\t" else arguments.separator,
        sheet=arguments.sheet,
        header_row=arguments.header_row,
        decimal_comma=arguments.decimal_comma,
        day_first=arguments.day_first,
        id_column=arguments.id_column,
        label_column=None if group else next(iter(arguments.label_column), None),
        ignore=(*arguments.ignore, *group),
        image_column=arguments.image_column,
        page=arguments.page,
        put_back=arguments.put_back,
        stored_values=arguments.stored_values,
        text_files=arguments.text_files,
    )


def label_group(arguments: argparse.Namespace) -> tuple[str, ...] | None:
    """The label columns, if there are several."""
    columns = tuple(dict.fromkeys(arguments.label_column))
    return columns if len(columns) > 1 else None


def _kinds(listed: str) -> tuple[AsideKind, ...]:
    if unknown := [name for name in names(listed) if name not in ("all", *ASIDE_KINDS)]:
        raise argparse.ArgumentTypeError(f"{unknown[0]!r} is not all or one of {', '.join(ASIDE_KINDS)}")
    return tuple(kind for kind in ASIDE_KINDS if {kind, "all"} & set(names(listed)))


def _page(text: str) -> int | str:
    if text not in ("max", "mean") and not (text.isdecimal() and int(text) > 0):
        raise argparse.ArgumentTypeError(f"{text!r} is not a number from 1, max or mean")
    return int(text) - 1 if text.isdecimal() else text


def names(listed: str) -> tuple[str, ...]:
    return tuple(name.strip() for name in listed.replace("，", ",").split(",") if name.strip())
