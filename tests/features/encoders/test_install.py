import hashlib
import os
import shutil
import subprocess
import sys
import threading
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, HTTPServer
from socketserver import BaseRequestHandler, TCPServer

import pytest

from alapp.core.errors import AlappError, Cancelled
from alapp.features.encoders import install as models
from alapp.features.encoders.catalogue import ENGLISH, PICTURES, HubFile, install_folder
from alapp.jobs.progress import Progress


def shelf_contents():
    return sorted(path.name for path in install_folder().glob("*"))


@pytest.fixture
def tiny(monkeypatch):
    """A catalogue of one encoder, whose weights are seven bytes."""
    file = HubFile("model.safetensors", 7, hashlib.sha256(b"weights").hexdigest())
    monkeypatch.setattr(models, "ENCODERS", (replace(PICTURES, published=(file,)),))
    monkeypatch.setattr(models, "_graph", lambda encoder, files: files[file.name].read_bytes())


def test_published_files_are_known_by_content_at_any_depth(tmp_path, tiny):
    (tmp_path / "blobs").mkdir()
    (tmp_path / "decoy").write_bytes(b"WEIGHTS")
    (tmp_path / "blobs" / "1f2e").write_bytes(b"weights")
    assert (models.installed(), models.download_size()) == (False, 7)
    models.fetch(tmp_path)
    assert models.installed()
    assert (PICTURES.locate() / "model.onnx").read_bytes() == b"weights"


def test_a_cancelled_install_leaves_nothing(tmp_path, tiny, monkeypatch):
    (tmp_path / "model.safetensors").write_bytes(b"weights")
    progress = Progress()
    monkeypatch.setattr(models, "_graph", lambda *_: progress.cancel())
    with pytest.raises(Cancelled):
        models.fetch(tmp_path, progress)
    assert shelf_contents() == []


def test_a_damaged_download_is_refused(tiny, monkeypatch):
    def download(encoder, folder, progress):
        (folder / "model.safetensors").write_bytes(b"weighty")
        return {"model.safetensors": folder / "model.safetensors"}

    monkeypatch.setattr(models, "download", download)
    with pytest.raises(AlappError, match="arrived damaged"):
        models.fetch()
    assert shelf_contents() == []


def test_a_wrong_folder_is_named(tmp_path):
    with pytest.raises(AlappError, match="nowhere is not a folder"):
        models.fetch(tmp_path / "nowhere")
    with pytest.raises(AlappError, match="no sound copy of facebook/dinov2-small"):
        models.fetch(tmp_path)


@pytest.mark.parametrize("timeout", ["10", "1500000000"])
def test_a_hub_that_refuses_gives_one_line_and_leaves_nothing(timeout):
    asked = []

    class Refuser(BaseHTTPRequestHandler):
        def do_HEAD(self):
            asked.append(self.path)
            self.send_error(403)

        do_GET = do_HEAD

    with HTTPServer(("127.0.0.1", 0), Refuser) as hub:
        threading.Thread(target=hub.serve_forever, daemon=True).start()
        # The hub's client reads its settings at import, hence a process of its own.
        settings = {"HF_ENDPOINT": f"http://127.0.0.1:{hub.server_port}", "no_proxy": "127.0.0.1"}
        settings["HF_HUB_ETAG_TIMEOUT"] = timeout
        command = [sys.executable, "-m", "alapp", "models", "fetch"]
        result = subprocess.run(command, env=os.environ | settings, capture_output=True, text=True)
        hub.shutdown()
    assert any(PICTURES.repository in path for path in asked)
    assert result.returncode == 2
    [line] = result.stderr.strip().splitlines()
    assert "Check the internet connection" in line and "HTTPError" in line
    assert shelf_contents() == []


@pytest.mark.parametrize(("scheme", "advice"), [("socks", "socks5://"), ("socks5", "proxy is running")])
def test_a_socks_proxy_that_fails_is_named(scheme, advice):
    greetings = []

    class Refuser(BaseRequestHandler):
        def handle(self):
            greetings.append(self.request.recv(16)[:1])
            self.request.sendall(b"\x05\xff")

    with TCPServer(("127.0.0.1", 0), Refuser) as proxy:
        threading.Thread(target=proxy.serve_forever, daemon=True).start()
        address = f"127.0.0.1:{proxy.server_address[1]}"
        variables = {name: value for name, value in os.environ.items() if "proxy" not in name.lower()}
        variables |= {"HF_ENDPOINT": f"http://{address}", "ALL_PROXY": f"{scheme}://me:secret@{address}"}
        command = [sys.executable, "-m", "alapp", "models", "fetch"]
        result = subprocess.run(command, env=variables, capture_output=True, text=True)
        proxy.shutdown()
    [line] = result.stderr.strip().splitlines()
    assert (result.returncode, advice in line, "secret" in line) == (2, True, False)
    assert set(greetings) == ({b"\x05"} if scheme == "socks5" else set())


def test_another_computers_set_installs_what_it_has_and_mends_damage(shelf, tmp_path):
    shutil.copytree(shelf / PICTURES.name, tmp_path / "stick" / PICTURES.name)
    with pytest.raises(AlappError, match=ENGLISH.repository):
        models.fetch(tmp_path / "stick")
    assert PICTURES.locate() and not models.installed("images") and not models.installed("english")
    graph = PICTURES.locate() / "model.onnx"
    os.truncate(graph, 1000)
    models.fetch(tmp_path / "stick", subject="images")
    assert graph.read_bytes() == (shelf / PICTURES.name / "model.onnx").read_bytes()
