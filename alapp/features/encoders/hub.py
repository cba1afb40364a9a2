"""Downloads an encoder's published files. This is alapp's only use of the network."""

import logging
import os
import urllib.request
from functools import partial
from pathlib import Path
from typing import Any

from alapp.core.errors import AlappError
from alapp.core.text import tr
from alapp.features.encoders.catalogue import Encoder
from alapp.features.threads import while_reporting
from alapp.jobs.progress import Progress

_LONGEST_TIMEOUT_SECONDS = 24 * 3600


def download(encoder: Encoder, folder: Path, progress: Progress) -> dict[str, Path]:
    """Each published file by its name, saved under `folder`."""
    # Read at import. The Xet transport cannot be cancelled, and keeps a cache of its own.
    os.environ.update(HF_HUB_DISABLE_TELEMETRY="1", HF_HUB_DISABLE_XET="1")
    from huggingface_hub import constants, hf_hub_download
    from tqdm import tqdm

    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)
    # Users of a mirror may set decades here, and httpcore2 overflows on more than 24 days.
    constants.HF_HUB_ETAG_TIMEOUT = min(constants.HF_HUB_ETAG_TIMEOUT, _LONGEST_TIMEOUT_SECONDS)
    received = 0
    transfer = Progress()

    class Meter(tqdm):  # type: ignore[type-arg]
        def __init__(self, **_options: Any) -> None:
            super().__init__(disable=True)

        def update(self, n: float | None = 1) -> None:
            nonlocal received
            received += int(n or 0)
            transfer.check()

    def save(name: str) -> Path:
        try:
            options: dict[str, Any] = {"revision": encoder.revision, "token": False, "tqdm_class": Meter}
            return Path(hf_hub_download(encoder.repository, name, local_dir=folder, **options))
        except Exception as error:  # Each release of the hub's client raises another HTTP library's errors.
            if isinstance(error, OSError) and error.errno:
                raise
            raise AlappError(_advice(encoder, error)) from error

    title = tr("Downloading {model}", model=encoder.title)
    total = sum(file.size for file in encoder.published)
    try:
        return {
            file.name: while_reporting(partial(save, file.name), progress, title, lambda: (received, total))
            for file in encoder.published
        }
    finally:
        transfer.cancel()


def _advice(encoder: Encoder, error: Exception) -> str:
    """Never quotes a proxy's address or the error's text, which may hold a password."""
    proxies = urllib.request.getproxies()
    kinds = [proxies.get(scheme, "").partition("://")[0].lower() for scheme in ("https", "http", "all")]
    socks = {kind for kind in kinds if kind.startswith("socks")}
    if socks - {"socks5", "socks5h"}:
        return tr(
            "{model} could not be downloaded: of SOCKS proxies, only SOCKS 5 works. Start the proxy's "
            "address with socks5:// in ALL_PROXY, HTTPS_PROXY and HTTP_PROXY, or install the pretrained "
            "models from a folder.",
            model=encoder.title,
        )
    if socks:
        return tr(
            "{model} could not be downloaded from huggingface.co through your SOCKS proxy. Check that the "
            "proxy is running, or install the pretrained models from a folder.",
            model=encoder.title,
        )
    return tr(
        "{model} could not be downloaded from huggingface.co ({cause}). Check the internet connection, "
        "or install the pretrained models from a folder.",
        model=encoder.title,
        cause=type(error.__cause__ or error).__name__,
    )
