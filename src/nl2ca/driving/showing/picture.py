"""A view of a scene as an image, with lines of text below it."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import matplotlib
from PIL import Image, ImageDraw, ImageFont

from nl2ca.driving.scene import View

GRASS, PAPER, INK = "#cfdcc3", "#ffffff", "#1c232d"

_OVERSAMPLING = 2  # Pillow does not smooth the edges of polygons
_LETTERS_ACROSS = 64  # times the size of the font


def picture(view: View, lines: Sequence[str], width: int) -> Image.Image:
    scale = width / view.size[0]
    height, font = round(view.size[1] * scale), _font(width // _LETTERS_ACROSS)
    left, top = (middle - extent / 2 for middle, extent in zip(view.centre, view.size, strict=True))
    road = Image.new("RGB", (width * _OVERSAMPLING, height * _OVERSAMPLING), GRASS)
    pen, zoom = ImageDraw.Draw(road), scale * _OVERSAMPLING
    for colour, points in view.shapes:
        pen.polygon([((x - left) * zoom, (y - top) * zoom) for x, y in points], colour)
    leading = round(1.5 * font.size)
    image = Image.new("RGB", (width, height + leading * (len(lines) + 1)), PAPER)
    image.paste(road.reduce(_OVERSAMPLING))
    for number, line in enumerate(lines):
        ImageDraw.Draw(image).text((leading, height + leading * (number + 0.6)), line, INK, font)
    return image


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    """Pillow's own font lacks most accents."""
    return ImageFont.truetype(Path(matplotlib.get_data_path(), "fonts", "ttf", "DejaVuSans.ttf"), size)
