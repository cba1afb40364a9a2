"""Folders of plain grey pictures, told apart by their shade."""

from dataclasses import replace

from PIL import Image

from alapp.pool.pictures.decoding import identify


def paint(folder, **shades):
    folder.mkdir(parents=True, exist_ok=True)
    for name, shade in shades.items():
        Image.new("L", (8, 8), shade).save(folder / f"{name}.bmp")
    return folder


def hashed(pool):
    return replace(
        pool, files={**pool.files, **{i: identify(pool.image_path(i)) for i in pool.order.tolist()}}
    )
