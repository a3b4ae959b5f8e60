import base64
import io

from PIL import Image


def picture(size=(8, 8), kind="PNG", mode="RGB", **options):
    out = io.BytesIO()
    Image.new(mode, size).save(out, kind, **options)
    return out.getvalue()


RED, GREEN, BLUE, WHITE = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)


def quartered(size=(800, 400)):
    """Makes a PNG whose quarters are red, green, blue and white, in reading order."""
    quarters, out = Image.new("RGB", (2, 2)), io.BytesIO()
    quarters.putdata([RED, GREEN, BLUE, WHITE])
    quarters.resize(size, Image.Resampling.NEAREST).save(out, "PNG")
    return out.getvalue()


def size_and_corners(content):
    """Reads a picture, or its base64. Gives its size, and the pure colour nearest to each corner's."""
    image = Image.open(io.BytesIO(base64.b64decode(content) if isinstance(content, str) else content))
    places = [(x, y) for y in (4, image.height - 5) for x in (4, image.width - 5)]
    pure = image.convert("RGB").point(lambda level: 255 if level > 127 else 0)
    return image.size, [pure.getpixel(place) for place in places]
