"""Text to vectors: the spelling of a sample, the spelling of all, and then their meaning."""

from functools import partial
from pathlib import Path

import numpy as np

from alapp.core.arrays import Floats, Ints
from alapp.core.text import tr
from alapp.features.cache.vectors import Keys, VectorCache, content_key
from alapp.features.encoders.catalogue import ENGLISH, MULTILINGUAL, Encoder
from alapp.features.encoders.runtime import EncoderBroken
from alapp.features.passes import Passes, RawVectors
from alapp.features.text import characters, sentences
from alapp.features.text.characters import CharacterModel
from alapp.features.text.documents import Documents
from alapp.features.threads import in_parallel, while_reporting
from alapp.jobs.progress import Progress

# Sizes are in characters, so that long documents take no longer than short ones.
_PREVIEW_SIZE = 100_000
_FIT_SIZE = 1_500_000
_CHUNK_SIZE = 100_000
_PREVIEW_WIDTH = 48
_FEWEST_TO_FIT = 300
_WORTH_A_SNAPSHOT = 200


def text_passes(texts: Documents, source: Path, progress: Progress) -> Passes:
    built_in = tr("built-in spelling features")
    everything = np.ones(len(texts.of_item), bool)
    spelling = _Spelling(texts, source, progress)
    if not spelling.complete:
        if spelling.is_new and (count := texts.count_within(_PREVIEW_SIZE)) < len(texts.distinct):
            yield RawVectors(
                {"characters": spelling.preview(count)[texts.of_item]}, texts.of_item < count, built_in
            )
        spelling.compute()
    vectors = {"characters": spelling.vectors[texts.of_item]}
    del spelling
    encoder = ENGLISH if sentences.is_english(texts.distinct) else MULTILINGUAL
    folder = encoder.locate()
    notice = tr(
        "The pretrained text model is not installed, so alapp goes by spelling alone and needs more labels."
    )
    if folder is not None:
        cache = VectorCache(encoder.name, sentences.WIDTH, source)
        meanings = np.zeros((len(texts.keys), sentences.WIDTH), np.float16)
        missing = np.flatnonzero(~cache.read(texts.keys, meanings, np.arange(len(meanings)), progress))
        if len(missing) > _WORTH_A_SNAPSHOT:
            yield RawVectors(vectors, everything, built_in)
        try:
            _encode(texts, missing, folder, cache, meanings, progress)
        except EncoderBroken:
            notice = _broken_notice(encoder)
        else:
            meanings = meanings[texts.of_item]
            yield RawVectors({"meaning": meanings, **vectors}, everything, encoder.title, final=True)
            return
    yield RawVectors(vectors, everything, built_in, notice, encoder.subject, final=True)


def spelling_vectors(texts: Documents, source: Path, progress: Progress) -> Floats:
    """One row for each item."""
    spelling = _Spelling(texts, source, progress)
    if not spelling.complete:
        spelling.compute()
    return spelling.vectors[texts.of_item]


def spelling_keys(texts: Documents) -> Keys:
    """A spelling vector depends on the sample that the model was fitted to, as well as on its own text."""
    return texts.keys ^ np.uint64(content_key(texts.keys[: _sample_size(texts)].tobytes().hex()))


def _sample_size(texts: Documents) -> int:
    return max(texts.count_within(_FIT_SIZE), _FEWEST_TO_FIT)


def _broken_notice(encoder: Encoder) -> str:
    return tr(
        "The pretrained model {model} does not load, so alapp goes by spelling alone. Install it again.",
        model=encoder.title,
    )


def _encode(
    texts: Documents, missing: Ints, folder: Path, cache: VectorCache, into: Floats, progress: Progress
) -> None:
    if not len(missing):
        return
    title = tr("Reading the texts for meaning")
    encoder = while_reporting(partial(sentences.SentenceEncoder, folder), progress, title)
    results = in_parallel(encoder.embed, [texts.distinct[at] for at in missing], progress, title, len(into))
    try:
        for at, vector in zip(missing, results, strict=True):
            into[at] = vector
            cache.add(int(texts.keys[at]), vector)
    finally:
        cache.save()


class _Spelling:
    """The character vectors of the distinct documents."""

    def __init__(self, texts: Documents, source: Path, progress: Progress) -> None:
        self.vectors = np.zeros((len(texts.keys), characters.WIDTH), np.float16)
        self._texts = texts.distinct
        self._progress = progress
        self._title = tr("Analysing the texts")
        self._ends = texts.ends
        self._sample_size = _sample_size(texts)
        self._keys = spelling_keys(texts)
        self._cache = VectorCache(characters.RECIPE, characters.WIDTH, source)
        self._found = self._cache.read(self._keys, self.vectors, np.arange(len(self._keys)), progress)

    @property
    def complete(self) -> bool:
        return bool(self._found.all())

    @property
    def is_new(self) -> bool:
        return not self._found.any()

    def preview(self, count: int) -> Floats:
        vectors = np.zeros((len(self._texts), _PREVIEW_WIDTH), np.float16)
        vectors[:count] = self._fit(count, _PREVIEW_WIDTH).embed(self._texts[:count])
        return vectors

    def compute(self) -> None:
        """Fill in what the cache lacked."""
        missing = np.flatnonzero(~self._found)
        model = self._fit(self._sample_size, characters.WIDTH)
        sizes = np.diff(self._ends, prepend=0)[missing]
        chunks = np.split(missing, np.flatnonzero(np.diff(sizes.cumsum() // _CHUNK_SIZE)) + 1)
        batches = [[self._texts[at] for at in chunk] for chunk in chunks]
        results = in_parallel(model.embed, batches, self._progress, self._title, gentle=True)
        for chunk, vectors in zip(chunks, results, strict=True):
            self.vectors[chunk] = vectors
        if self.is_new:
            self._cache.discard()
        self._cache.append(self._keys[missing], self.vectors[missing])

    def _fit(self, count: int, width: int) -> CharacterModel:
        return while_reporting(
            partial(CharacterModel, self._texts[:count], width), self._progress, self._title
        )
