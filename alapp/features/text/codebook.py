"""Embeds texts from outside the pool, such as class names, just as the pool's own are."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from threading import Lock

import numpy as np

from alapp.core.arrays import Floats
from alapp.features.encoders.runtime import EncoderBroken
from alapp.features.text.characters import CharacterModel, fit_characters
from alapp.features.text.sentences import WIDTH, SentenceEncoder


class CodebookEmbedder:
    """Any thread may call it. Each text is embedded once, and a model is loaded when first needed."""

    def __init__(self, sample: Sequence[str]) -> None:
        self._sample = sample
        self._known: dict[tuple[Path | None, str], Floats] = {}
        self._encoders: dict[Path, SentenceEncoder] = {}
        self._lock = Lock()

    def blocks(self, folder: Path | None, texts: Sequence[str]) -> dict[str, Floats]:
        """`folder` holds the sentence encoder, if the pool's features use one."""
        with self._lock:
            blocks = {"characters": np.array([self._vector(None, text) for text in texts])}
            if folder:
                blocks["meaning"] = np.array([self._vector(folder, text) for text in texts])
            return blocks

    @cached_property
    def _characters(self) -> CharacterModel:
        return fit_characters(self._sample)

    def _vector(self, folder: Path | None, text: str) -> Floats:
        if (folder, text) not in self._known:
            vector = self._meaning(folder, text) if folder else self._characters.embed([text])[0]
            self._known[folder, text] = vector
        return self._known[folder, text]

    def _meaning(self, folder: Path, text: str) -> Floats:
        try:
            if folder not in self._encoders:
                self._encoders[folder] = SentenceEncoder(folder)
            return self._encoders[folder].embed(text)
        except EncoderBroken:
            # The pool's vectors came from the cache, so they still serve. The text counts by its spelling.
            return np.zeros(WIDTH, np.float16)
