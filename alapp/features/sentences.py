"""What a text means, by a pretrained sentence encoder."""

import re
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS

from alapp.core.arrays import Floats
from alapp.features.runtime import load_graph, load_tokenizer

WIDTH = 384

_WINDOW = 126
_MOST_WINDOWS = 4
_LANGUAGE_SAMPLE = 500
_ENGLISH_SHARE = 0.25
# Runs of Latin letters, or single letters of other scripts, since not all of those have spaces.
_WORDS = re.compile(r"[a-zÀ-ɏ]+|[^\W\d_]")


def is_english(texts: Sequence[str]) -> bool:
    """Judged by the share of function words. Doubt means no, since the other encoder also reads English."""
    words = [word for text in texts[:_LANGUAGE_SAMPLE] for word in _WORDS.findall(text[:300].lower())]
    return sum(word in ENGLISH_STOP_WORDS for word in words) > _ENGLISH_SHARE * len(words)


class SentenceEncoder:
    def __init__(self, folder: Path) -> None:
        self._run = load_graph(folder)
        self._tokenize = load_tokenizer(folder)

    def embed(self, text: str) -> Floats:
        """A long text is the mean of a few windows spread over it: the encoders know only short ones."""
        start, *tokens, end = self._tokenize(text)
        windows = np.array_split(np.array(tokens, np.int64), max(1, -(-len(tokens) // _WINDOW)))
        chosen = np.linspace(0, len(windows) - 1, min(len(windows), _MOST_WINDOWS)).round().astype(int)
        vectors = [self._run(np.r_[start, windows[at], end][np.newaxis])[0] for at in chosen]
        return np.asarray(np.mean(vectors, axis=0), np.float16)
