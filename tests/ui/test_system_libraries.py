from types import SimpleNamespace

import pytest

from alapp.ui import system_libraries


@pytest.mark.parametrize(
    ("library", "package"),
    [
        ("libxcb-cursor.so.0", "libxcb-cursor0"),
        ("libxkbcommon-x11.so.0", "libxkbcommon-x11-0"),
        ("libEGL.so.1", "libegl1"),
        ("libdbus-1.so.3", "libdbus-1-3"),
        ("libglib-2.0.so.0", "libglib2.0-0"),
    ],
)
def test_a_missing_library_is_named_with_its_package(library, package):
    advice = system_libraries.advice(f"{library}: cannot open shared object file: No such file or directory")
    assert library in advice and advice.endswith(f"apt install {package}")


def test_on_windows_the_encoders_runtime_loads_before_qt_and_may_fail(monkeypatch):
    wanted = []

    def fail(name):
        wanted.append(name)
        raise ImportError(name)

    monkeypatch.setattr(system_libraries, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(system_libraries, "importlib", SimpleNamespace(import_module=fail))
    system_libraries.check()
    assert wanted == ["onnxruntime"]
