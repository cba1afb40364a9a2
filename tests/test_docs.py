"""Keeps the manual true."""

import argparse
import re
from pathlib import Path

import pytest

import alapp
from alapp.cli.main import build_parser
from alapp.project.strategies import STRATEGIES
from tests.samples import colour_images, read_csv

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
API = (ROOT / "docs" / "api.md").read_text(encoding="utf-8")
[COMMANDS] = [
    each.choices for each in build_parser()._actions if isinstance(each, argparse._SubParsersAction)
]


def options(command):
    return {option for action in COMMANDS[command]._actions for option in action.option_strings}


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_and_option_is_documented(command):
    manual = "".join(page.read_text(encoding="utf-8") for page in PAGES)
    assert f"`alapp {command}" in API
    wanted = {option for option in options(command) if not re.match("-h|--help|--no-", option)}
    assert {option for option in wanted if option not in manual} == set()


def test_every_documented_command_and_option_exists():
    text = "\n".join(page.read_text(encoding="utf-8") for page in PAGES)
    uses = re.findall(r"(?:`|^ {4}|^\$ )alapp ([a-z]+)([^`\n]*)", text, re.MULTILINE)
    assert {command for command, _ in uses} == set(COMMANDS)
    for command, rest in uses:
        assert set(re.findall(r"--[a-z-]+", rest)) <= options(command)


def test_every_documented_call_exists(table_project):
    calls = re.findall(r"^\| `(\w+)[(`]", API.partition("## Commands")[0], re.MULTILINE)
    assert len(calls) > 15
    assert [name for name in calls if not hasattr(table_project[0], name)] == []
    assert [name for name in re.findall(r"`alapp\.(\w+)", API) if not hasattr(alapp, name)] == []


def test_every_strategy_is_explained():
    page = (ROOT / "docs" / "strategies.md").read_text(encoding="utf-8")
    assert [name for name in STRATEGIES if f"`{name}`" not in page] == []


def test_links_lead_somewhere_and_the_readme_lists_every_page():
    for page in PAGES:
        for target in re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8")):
            assert (page.parent / target).exists(), f"{page.name} links to {target}"
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []


def test_the_api_example_runs(tmp_path, monkeypatch):
    colours = colour_images(tmp_path / "photos", count=30)
    truth = {key: "crack" if colour == "red" else "ok" for key, colour in colours.items()}
    monkeypatch.chdir(tmp_path)
    exec(re.search("```python\n(.*?)```", API, re.DOTALL)[1], {"input": lambda prompt: truth[prompt[:-2]]})
    assert {row["path"]: row["label"] for row in read_csv(tmp_path / "labels.csv")} == truth
