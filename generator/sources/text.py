"""Reads a file's bytes as text, however its editor saved it."""

import codecs
import os
import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from generator import limits
from generator.problems import Place, Problems, SourceError, error_at

MARKDOWN_ENDINGS = (".md", ".markdown")
FRONT_MATTER = re.compile(r"---[ ]*+\n(?:[^\n]*+\n){0,2000}?---[ ]*(?:\n|\Z)")
_LINE_ENDS = re.compile("\r\n|[\r\x85\u2028\u2029\x0b\x0c]")
_FIXED_SPACES = re.compile("[\u00a0\u2007\u202f]")
_INVISIBLE = re.compile("[\ufeff\u200b]")
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_MISSAVED = re.compile("(?<![\x80-\xff])[\x91-\x97]")  # quotes and dashes, once read as Latin-1
_NOT_ASCII = re.compile("[^\x00-\x7f]")

_USUAL_ENCODINGS = ("ascii", "utf-8", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
# These are read with a warning, which names them.
_GUESSED_ENCODINGS = {"cp1251": "Windows-1251 (Cyrillic)", "cp1253": "Windows-1253 (Greek)"}
# They are candidates only for a file with four such letters in a row. Otherwise chardet takes
# about one in fifty of the shortest Windows-1252 files for them, and `Déjà` for `Dйjа`.
_OTHER_SCRIPT = re.compile(rb"([\xc0-\xff])(?!\1)[\xc0-\xff]{3}")


class UnknownFormat(SourceError):
    """The file is not a source at all, so a folder build skips it."""

    def __init__(self, path: Path, message: str, line: int = 1) -> None:
        super().__init__(error_at(Place(path, line), message).problems)


def title_from(path: Path) -> str:
    """Makes a title from a file's name: `marsh-notes.csv` gives `Marsh Notes`."""
    words = re.split(r"[\s_-]+", tidied(path.stem))
    return " ".join(word[:1].upper() + word[1:] for word in words).strip()


def read_bytes(path: Path) -> bytes:
    """Reads a file. Raises SourceError if it is missing, unreadable or too large."""
    try:
        if not path.is_file():
            missing = "this is not a file" if path.exists() else "there is no such file"
            raise error_at(Place(path), f"{missing}; check the name and the folder")
        with path.open("rb") as file:
            content = file.read(limits.SOURCE_BYTES + 1)
    except OSError as error:
        raise error_at(Place(path), f"cannot read this file: {error.strerror}") from error
    check_file_size(len(content), path, "this file", "split it up")
    return content


def check_file_size(size: int, path: Path, what: str, advice: str) -> None:
    """Raises SourceError if `size` bytes are too many for a source."""
    if size > limits.SOURCE_BYTES:
        megabytes = limits.SOURCE_BYTES // 10**6
        raise error_at(Place(path), f"{what} is over the limit of {megabytes} MB; {advice}")


def decode(content: bytes, path: Path, problems: Problems | None = None) -> str:
    """Turns a file's bytes into text with plain line ends and spaces, and its accents composed.

    A guessed encoding is a warning in `problems`. A control character raises UnknownFormat.
    """
    import chardet

    content = content.removeprefix(codecs.BOM_UTF8)
    guessed = _GUESSED_ENCODINGS if _OTHER_SCRIPT.search(content) else {}
    detected = chardet.detect(
        content.replace(b"\x1a", b" "),  # a final Ctrl-Z would make a short file look binary
        max_bytes=limits.SOURCE_BYTES,
        include_encodings=[*_USUAL_ENCODINGS, *guessed],
        compat_names=False,
    )
    # None means binary. That is refused below, on the line of its first control character.
    encoding = detected["encoding"] or "utf-8"
    text = content.decode(encoding, errors="replace")
    text = _plain_spaces(text).removesuffix("\x1a")  # how old Windows programs end a file
    if found := _MISSAVED.search(text):
        text = _MISSAVED.sub(lambda it: it[0].encode("latin-1").decode("cp1252"), text)
        if problems is not None:
            problems.warn(
                Place(path, _line_of(found)),
                f"a control character (U+{ord(found[0]):04X}) is read as {text[found.start()]}, "
                "which it stands for in Windows-1252; check this line and any like it",
            )
    if found := _CONTROL.search(text):
        raise UnknownFormat(
            path,
            f"this line holds a control character (U+{ord(found[0]):04X}); "
            "remove it, or save the file as plain text",
            line=_line_of(found),
        )
    if problems is not None and encoding in guessed and (found := _NOT_ASCII.search(text)):
        problems.warn(
            Place(path, _line_of(found)),
            f"this file is not UTF-8, so it was read as {guessed[encoding]}, "
            "which is a guess; check its letters, and save it as UTF-8",
        )
    return unicodedata.normalize("NFC", text)


def texts_of(path: Path, used: Iterable[Path]) -> dict[Path, str]:
    """Reads a source, then the files that it uses, by the names that a user would type here."""
    folder = path.resolve().parent
    others = sorted({*used} - {path.resolve()})
    texts = {}
    for file in (path, *(path.parent / os.path.relpath(real, folder) for real in others)):
        with suppress(SourceError):  # a workbook has no lines to search
            texts[file] = decode(read_bytes(file), file)
    return texts


def _line_of(found: re.Match[str]) -> int:
    return found.string.count("\n", 0, found.start()) + 1


def tidied(text: str) -> str:
    """Normalises text from an escape or a workbook as `decode` would, dropping control codes."""
    if text.isascii() and text.isprintable():
        return text
    return unicodedata.normalize("NFC", _CONTROL.sub("", _plain_spaces(text)))


def _plain_spaces(text: str) -> str:
    return _INVISIBLE.sub("", _FIXED_SPACES.sub(" ", _LINE_ENDS.sub("\n", text)))
