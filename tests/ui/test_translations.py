import ast
import re
import runpy
from pathlib import Path
from string import Formatter
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QTranslator
from PySide6.QtWidgets import QDialogButtonBox

import alapp
from alapp.core import text
from alapp.ui.base import preferences, translation
from tests.samples import blob_table

tool = SimpleNamespace(**runpy.run_path(str(Path(__file__).parents[2] / "packaging" / "translations.py")))
each_catalogue = pytest.mark.parametrize(
    "catalogue", sorted(tool.CATALOGUES.glob("*.ts")), ids=lambda p: p.stem
)


def fields(template):
    return {(name, spec, form) for _, name, spec, form in Formatter().parse(template) if name is not None}


def how_to_update(catalogue):
    return f"Run: python packaging/translations.py {catalogue.stem.removeprefix('alapp_')}"


@each_catalogue
def test_every_template_is_translated_and_no_other(catalogue):
    assert set(tool.read(catalogue)) == set(tool.templates()), how_to_update(catalogue)


@each_catalogue
def test_translations_keep_their_fields_and_mnemonics(catalogue):
    for source, translated in tool.read(catalogue).items():
        assert fields(translated) == fields(source), source
        assert len(re.findall(r"&\w", translated)) == len(re.findall(r"&\w", source)), source


@each_catalogue
def test_the_compiled_catalogue_is_up_to_date(catalogue):
    # Compared by content, since the bytes may differ between versions of Qt.
    compiled = QTranslator()
    assert compiled.load(str(catalogue.with_suffix(".qm")))
    wanted = tool.read(catalogue)
    assert {each: compiled.translate("alapp", each) for each in wanted} == wanted, how_to_update(catalogue)


def test_no_template_is_pieced_together():
    pieced = [
        f"{path}:{argument.lineno}"
        for path in (tool.ROOT / "alapp").rglob("*.py")
        for argument in tool.template_arguments(path)
        if isinstance(argument, ast.JoinedStr | ast.BinOp | ast.Call)
        or (isinstance(argument, ast.IfExp) and isinstance(argument.body, ast.Constant))
    ]
    assert pieced == []


def test_an_update_keeps_translations_adds_new_text_and_drops_old(tmp_path):
    module, catalogue = tmp_path / "module.py", tmp_path / "alapp_de.ts"
    module.write_text('tr("Old"); tr_later("<a> & b\\n")')
    filled = {"Old": "Alt", "<a> & b\n": "<ä> & b\n"}
    assert tool.update(catalogue, tool.templates(tmp_path), filled) == []
    module.write_text('tr("<a> & " "b\\n"); trn("One", "Many", 2)')
    assert tool.update(catalogue, tool.templates(tmp_path), {"One": "Eins", "Many": ""}) == ["Many"]
    assert tool.read(catalogue) == {"<a> & b\n": "<ä> & b\n", "One": "Eins"}


@pytest.mark.parametrize(
    ("wanted", "language"),
    [
        (["zh-Hans-CN"], "zh_CN"),
        (["zh-SG"], "zh_CN"),
        (["zh-Hant-TW", "en-GB", "zh"], "en"),
        (["haw", "zh-CN", "en"], "zh_CN"),
        (["haw", "en-GB", "zh-CN"], "en"),
        (["C"], "en"),
    ],
)
def test_the_first_system_language_that_alapp_speaks_wins(wanted, language):
    assert translation.best_language(wanted) == language


@pytest.fixture
def in_chinese(qapp, monkeypatch):
    """Starts the translation as the window does, and goes back to English after the test."""
    monkeypatch.setattr(text, "_translate", str)
    preferences.remember("language", "zh_CN")
    translation.install(qapp)
    yield
    for translator in qapp.findChildren(QTranslator):
        qapp.removeTranslator(translator)


def test_the_window_and_the_layers_below_it_speak_chinese(in_chinese, window, messages, tmp_path):
    (tmp_path / "empty").mkdir()
    window.opener.open(tmp_path / "empty")
    assert len(messages) == 1 and messages[0].endswith(
        "中没有 alapp 能读取的图片、表格或文本。请选择其他文件夹。"
    )

    blob_table(tmp_path / "points.csv")
    page = window.show_project(alapp.Project.create(tmp_path / "points.alapp", tmp_path / "points.csv"))
    assert window.menuBar().actions()[0].text() == "文件(&F)"
    assert [page.tabs.tabText(index) for index in range(3)] == ["标注", "网格", "分布图"]
    assert QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel, window).buttons()[0].text() == "取消"
