"""Brings a catalogue in resources/translations/ up to date with the source, and compiles it.

Prints what is still untranslated, as JSON that can be filled in and given back with --fill.
Qt's lupdate cannot do the collecting: it does not know that `trn` takes two templates.
"""

import argparse
import ast
import json
import subprocess
import sys
import sysconfig
from collections.abc import Iterator, Mapping
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parents[1]
CATALOGUES = ROOT / "resources" / "translations"

_TEMPLATES_TAKEN = {"tr": 1, "tr_later": 1, "trn": 2}


def templates(package: Path = ROOT / "alapp") -> dict[str, str]:
    """Every literal template, and the first file that uses it."""
    found: dict[str, str] = {}
    for path in sorted(package.rglob("*.py"), key=Path.as_posix):
        for argument in template_arguments(path):
            if isinstance(argument, ast.Constant) and isinstance(argument.value, str):
                found.setdefault(argument.value, path.relative_to(package.parent).as_posix())
    return found


def template_arguments(path: Path) -> Iterator[ast.expr]:
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
            yield from node.args[: _TEMPLATES_TAKEN.get(node.func.id, 0)]


def read(catalogue: Path) -> dict[str, str]:
    """The finished translations, by template."""
    return {
        message.findtext("source", ""): translation
        for message in ElementTree.parse(catalogue).iter("message")
        if (translation := message.findtext("translation")) and message.find("translation[@type]") is None
    }


def update(catalogue: Path, wanted: Mapping[str, str], filled: Mapping[str, str]) -> list[str]:
    """Rewrites the catalogue to hold just the wanted templates. Returns those with no translation."""
    known = (read(catalogue) if catalogue.exists() else {}) | {
        template: translation for template, translation in filled.items() if translation
    }
    root = ElementTree.Element("TS", version="2.1", language=catalogue.stem.removeprefix("alapp_"))
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = "alapp"
    # Ordered by file and then by text, so that moving code within a file changes nothing here.
    for template in sorted(wanted, key=lambda template: (wanted[template], template)):
        message = ElementTree.SubElement(context, "message")
        ElementTree.SubElement(message, "location", filename=f"../../{wanted[template]}")
        ElementTree.SubElement(message, "source").text = template
        state = {} if template in known else {"type": "unfinished"}
        ElementTree.SubElement(message, "translation", state).text = known.get(template)
    ElementTree.indent(root)
    catalogue.write_bytes(ElementTree.tostring(root, "utf-8", xml_declaration=True) + b"\n")
    return [template for template in wanted if template not in known]


def release(catalogue: Path, compiled: Path) -> None:
    lrelease = Path(sysconfig.get_path("scripts")) / "pyside6-lrelease"
    subprocess.run([lrelease, "-silent", catalogue, "-qm", compiled], check=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("locale", help="such as zh_CN; a new one starts a new catalogue")
    parser.add_argument("--fill", type=Path, metavar="FILE", help="JSON of English text to its translation")
    arguments = parser.parse_args()
    catalogue = CATALOGUES / f"alapp_{arguments.locale}.ts"
    filled = json.loads(arguments.fill.read_bytes()) if arguments.fill else {}
    missing = update(catalogue, templates(), filled)
    release(catalogue, catalogue.with_suffix(".qm"))
    print(json.dumps(dict.fromkeys(missing, ""), indent=2))
    return 1 if missing else 0


if __name__ == "__main__":
    sys.exit(main())
