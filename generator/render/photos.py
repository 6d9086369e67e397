"""Scales a user's picture down to the pixels that its place on the page can show.

WeasyPrint has a `dpi` option, but it holds every photo whole until the PDF is written, ignores
colour profiles, saves at a low JPEG quality, and does nothing for the HTML.
"""

from contextlib import suppress
from functools import lru_cache
from io import BytesIO
from pathlib import Path

from PIL import ExifTags, Image, ImageCms, ImageFile, ImageOps

DPI = 300
_WORTHWHILE = 0.8  # art that was made for its place, at nearly the right size, is left alone
_JPEG_QUALITY = 90
_PHOTO_RATIO = 3  # a picture that is this many times larger as a PNG is no line drawing
_SIDEWAYS = (5, 6, 7, 8)  # EXIF orientations
_DEEP_GREY = ("I", "I;16")

ImageFile.LOAD_TRUNCATED_IMAGES = True  # as WeasyPrint does, whether or not it is imported yet


def upright_size(path: Path) -> tuple[int, int]:
    """Gives a picture's width and height in pixels, as it is shown."""
    with Image.open(path) as image:
        return _upright_size(image)


def scaled_picture(path: Path, width: float, height: float, covers: bool) -> bytes:
    """Gives the file's content for a box of this many millimetres, which it fits in or covers."""
    status = path.stat()
    version = (status.st_mtime_ns, status.st_size)
    return _smaller_copy(path, version, width, height, covers) or path.read_bytes()


@lru_cache(maxsize=64)  # a template is filled again each time that its text does not fit
def _smaller_copy(
    path: Path, version: tuple[int, int], width: float, height: float, covers: bool
) -> bytes | None:
    """Gives None if the file will do as it is, or is so damaged that WeasyPrint must report it."""
    with suppress(OSError, SyntaxError, ValueError), Image.open(path) as image:
        across, down = _upright_size(image)
        scale = (max if covers else min)(width / across, height / down) * DPI / 25.4
        profile = _colour_profile(image)
        if scale > _WORTHWHILE:
            if not profile and image.mode not in _DEEP_GREY:
                return None
            scale = 1
        size = (max(round(image.width * scale), 1), max(round(image.height * scale), 1))
        orientation, is_jpeg = _orientation(image), image.format in ("JPEG", "MPO")
        image.draft(None, size)  # a JPEG is then decoded at as little as an eighth of its size
        small = _in_plain_mode(image).resize(size, Image.Resampling.LANCZOS, reducing_gap=3)
        if profile:
            small = _in_srgb(small, profile)
        # What else the camera noted, such as where it was, is left behind.
        small.info = {}
        small.getexif()[ExifTags.Base.Orientation] = orientation
        ImageOps.exif_transpose(small, in_place=True)
        return _encoded(small, is_jpeg)
    return None


def _orientation(image: Image.Image) -> object:
    # Without `exif`, Pillow would decode all of a PNG to look for it.
    with suppress(SyntaxError, ValueError):
        if "exif" in image.info:
            return image.getexif().get(ExifTags.Base.Orientation, 1)
    return 1


def _upright_size(image: Image.Image) -> tuple[int, int]:
    return (image.height, image.width) if _orientation(image) in _SIDEWAYS else image.size


def _in_plain_mode(image: Image.Image) -> Image.Image:
    """Gives the picture with 8 bits to a channel and no palette, which resizing would not blend."""
    if image.mode in _DEEP_GREY:
        return image.point(lambda level: level / 257).convert("L")
    if "transparency" in image.info:
        return image.convert("RGBA")
    plain = {"1": "L", "P": "RGB"}.get(image.mode)
    return image.convert(plain) if plain else image


def _colour_profile(image: Image.Image) -> ImageCms.ImageCmsProfile | None:
    """Gives the picture's profile, unless it is grey or sRGB, which the PDF takes as they are."""
    with suppress(OSError, ImageCms.PyCMSError):
        if content := image.info.get("icc_profile"):
            profile = ImageCms.ImageCmsProfile(BytesIO(content))
            is_colour = profile.profile.xcolor_space.strip() in ("RGB", "CMYK")
            if is_colour and "sRGB" not in ImageCms.getProfileDescription(profile):
                return profile
    return None


def _in_srgb(image: Image.Image, profile: ImageCms.ImageCmsProfile) -> Image.Image:
    mode = "RGBA" if image.mode == "RGBA" else "RGB"
    with suppress(ImageCms.PyCMSError):  # the profile is for another sort of picture
        srgb = ImageCms.createProfile("sRGB")
        return ImageCms.profileToProfile(image, profile, srgb, outputMode=mode) or image
    return image


def _encoded(image: Image.Image, is_jpeg: bool) -> bytes:
    """Saves a photo as a JPEG, and line drawings and whatever is transparent as a PNG."""
    if image.mode in ("RGBA", "LA"):
        if image.getchannel("A").getextrema() != (255, 255):
            return _saved(image, "PNG")
        image = image.convert(image.mode[:-1])
    jpeg = _saved(image, "JPEG", quality=_JPEG_QUALITY, subsampling=0)
    if is_jpeg:
        return jpeg
    png = _saved(image, "PNG")
    return jpeg if len(png) > _PHOTO_RATIO * len(jpeg) else png


def _saved(image: Image.Image, form: str, **options: int) -> bytes:
    content = BytesIO()
    image.save(content, form, **options)
    return content.getvalue()
