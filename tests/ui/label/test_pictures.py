import threading

import numpy as np
from PIL import Image
from PySide6.QtCore import QPointF
from PySide6.QtGui import QImage

from alapp.core.errors import AlappError
from alapp.ui.label.picture_view import PictureView
from alapp.ui.session.pictures import PictureLoader, to_qimage


def test_an_odd_width_keeps_its_pixels():
    pixels = np.random.default_rng(0).integers(0, 256, (3, 5, 3), np.uint8)
    image = to_qimage(Image.fromarray(pixels))
    assert image.pixelColor(4, 2).getRgb()[:3] == tuple(pixels[2, 4])


def test_pictures_are_decoded_off_the_ui_thread_within_a_memory_cap(qtbot):
    threads = set()

    def decode(item, side, page):
        threads.add(threading.current_thread())
        if item == 9:
            raise AlappError("cut off")
        return Image.new("RGB", (side, side))

    loader = PictureLoader(decode, megabytes=2)
    for item in (0, 1, 2, 9):
        qtbot.waitUntil(lambda item=item: loader.get(item, 512) is not None)
    assert loader.get(9, 512).problem == "cut off"
    assert loader.get(2, 512) is not None and loader.get(0, 512) is None
    assert threading.main_thread() not in threads
    loader.close()


def test_the_next_pictures_are_ready_before_they_are_asked(user):
    user.open_pictures().let_it_learn()
    following = user.project.next(2)
    loaded = user.page.live.pictures._kept
    user.until(lambda: {query.item for query in following} <= {item for item, *_ in loaded})
    user.press("1")
    assert not user.view.item.picture.view.shown.isNull()


def test_a_picture_that_cannot_be_shown_cannot_be_labeled(user):
    user.open_pictures().let_it_learn()
    item = next(i for i in range(60) if i not in {key[0] for key in user.page.live.pictures._kept})
    user.project.data.pool.image_path(item).write_bytes(b"not a picture")
    user.page.live.pictures.forget()
    user.page.live.item_requested.emit(item)
    user.until(lambda: user.page.live.pictures.get(item, user.view.item.picture._side))
    user.view.repaint()
    user.press("1")
    assert not user.project.labels()


def test_pages_brightness_and_zoom_work_from_the_keyboard(user, tmp_path):
    (tmp_path / "stacks").mkdir()
    for number in range(3):
        pages = [Image.new("L", (30, 20), level + number) for level in (40, 120, 200)]
        pages[0].save(tmp_path / "stacks" / f"{number}.tif", save_all=True, append_images=pages[1:])
    view = user.open(tmp_path / "stacks", ["a", "b"]).view.item.picture.view

    def level():
        return view.grab().toImage().pixelColor(view.rect().center()).red()

    first = level()
    user.press("PgDown")
    user.until(lambda: level() == first + 80)
    user.press("]", "]", "+")
    assert level() > first + 90 and view.zoom > 1
    user.press("Home")
    assert level() == first + 80 and view.zoom == 1
    user.press("+", "1")
    user.look()
    assert level() < 50 and view.zoom == 1


def test_zooming_keeps_the_spot_under_the_pointer(qtbot):
    image = QImage(100, 100, QImage.Format.Format_RGB32)
    image.fill("black")
    image.setPixelColor(20, 30, "white")
    view = PictureView()
    qtbot.addWidget(view)
    view.resize(400, 400)
    view.set_image(image)
    view.zoom_by(8, QPointF(82, 122))
    shot = view.grab().toImage()
    assert shot.pixelColor(82, 122).red() == shot.pixelColor(92, 132).red() == 255
    assert shot.pixelColor(120, 122).red() == 0
