"""Pictures decoded off the UI thread, newest request first, and kept within a memory cap."""

from collections import OrderedDict, deque
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field

from PIL.Image import Image
from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QImage

from alapp.core.errors import AlappError
from alapp.jobs.parallel import lower_priority

type _Request = tuple[int, int, int | None]
_THREADS = 2
_MOST_WAITING = 600
# Ahead of the analysis, since the user is about to look at these.
_NICENESS = 0


@dataclass(frozen=True)
class Picture:
    """Where the file cannot be read, `image` is null and `problem` says why."""

    image: QImage = field(default_factory=QImage)
    problem: str = ""
    pages: int = 1


def to_qimage(picture: Image) -> QImage:
    pixels = picture.tobytes()
    shared = QImage(pixels, picture.width, picture.height, 3 * picture.width, QImage.Format.Format_RGB888)
    # Converting copies the pixels, into the format that paints fastest.
    return shared.convertToFormat(QImage.Format.Format_RGB32)


class PictureLoader(QObject):
    loaded = Signal(int)
    _decoded = Signal(object, object)

    def __init__(
        self,
        decode: Callable[[int, int, int | None], Image],
        megabytes: int,
        parent: QObject | None = None,
        count_pages: Callable[[int], int] = lambda _: 1,
    ) -> None:
        super().__init__(parent)
        self._decode = decode
        self._count_pages = count_pages
        self._room = megabytes << 20
        self._bytes = 0
        self._kept: OrderedDict[_Request, Picture] = OrderedDict()
        self._waiting: deque[_Request] = deque(maxlen=_MOST_WAITING)
        self._ahead: deque[_Request] = deque()
        self._running: dict[_Request, Future[Picture]] = {}
        self._threads = ThreadPoolExecutor(_THREADS, "alapp-pictures", lower_priority, (_NICENESS,))
        self._closed = False
        self._decoded.connect(self._keep, Qt.ConnectionType.QueuedConnection)

    def get(self, item: int, side: int, page: int | None = None) -> Picture | None:
        """The picture, at most about `side` long. If `None`, ask again when `loaded` names the item."""
        request = (int(item), side, page)
        if request in self._kept:
            self._kept.move_to_end(request)
            return self._kept[request]
        if request in self._waiting:
            self._waiting.remove(request)
        self._waiting.appendleft(request)
        self._start_next()
        return None

    def prefetch(self, items: Iterable[int], side: int) -> None:
        """Decode these, in place of the last ones named, once nothing on screen is waiting."""
        self._ahead = deque((int(item), side, None) for item in items)
        self._start_next()

    def forget(self, *, only_failures: bool = False) -> None:
        for request, picture in list(self._kept.items()):
            if picture.problem or not only_failures:
                self._bytes -= self._kept.pop(request).image.sizeInBytes()
        if not only_failures:
            self._waiting.extendleft(self._running)
            self._running.clear()
            self._start_next()

    def close(self) -> None:
        self._closed = True
        self._threads.shutdown(cancel_futures=True)
        self.forget()

    def _start_next(self) -> None:
        while (self._waiting or self._ahead) and len(self._running) < _THREADS and not self._closed:
            request = (self._waiting or self._ahead).popleft()
            if request not in self._kept and request not in self._running:
                self._start(request)

    def _start(self, request: _Request) -> None:
        self._running[request] = self._threads.submit(self._load, request)
        self._running[request].add_done_callback(lambda future: self._decoded.emit(request, future))

    def _load(self, request: _Request) -> Picture:
        try:
            return Picture(to_qimage(self._decode(*request)), pages=self._count_pages(request[0]))
        except AlappError as error:
            return Picture(problem=str(error))

    def _keep(self, request: _Request, future: Future[Picture]) -> None:
        if self._running.get(request) is not future:
            return
        del self._running[request]
        picture = self._kept[request] = future.result()
        self._bytes += picture.image.sizeInBytes()
        while self._bytes > self._room and len(self._kept) > 1:
            self._bytes -= self._kept.popitem(last=False)[1].image.sizeInBytes()
        self._start_next()
        self.loaded.emit(request[0])
