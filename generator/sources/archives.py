"""Unpacks a zip file, such as a workbook or a roster, within the limit on a source's size."""

import io
import zipfile
from collections.abc import Iterator
from pathlib import Path

from generator.problems import Place, SourceError, error_at
from generator.sources.text import check_file_size


def unpacked(
    archive: zipfile.ZipFile, path: Path, what: str, advice: str
) -> Iterator[tuple[str, bytes]]:
    """Gives each member's name and content.

    Raises SourceError if they are too large together, and anything at all if they are damaged.
    """
    members = archive.infolist()
    check_file_size(sum(member.file_size for member in members), path, f"unpacked, {what}", advice)
    for member in members:
        # With these methods, a size given to `read` stops a member at the size that it declares.
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise ValueError("no spreadsheet or list builder packs its files this way")
        with archive.open(member) as file:
            yield member.filename, file.read(member.file_size + 1)


def zipped_roster(content: bytes, path: Path) -> bytes | None:
    """Gives the roster in a `.rosz` file, or None if this zip is something else."""
    is_named_so = path.suffix.lower() == ".rosz"
    try:
        archive = zipfile.ZipFile(io.BytesIO(content))
        names = [name for name in archive.namelist() if not name.startswith("__MACOSX/")]
        rosters = [name for name in names if name.lower().endswith(".ros")]
        rosters = rosters or (names if is_named_so and len(names) == 1 else [])
        if len(rosters) > 1:
            raise error_at(Place(path), "this holds several rosters; unpack it, and build each")
        if not rosters:
            return None
        return dict(unpacked(archive, path, "this roster", "split it up"))[rosters[0]]
    except SourceError:
        raise
    except Exception as error:
        if is_named_so:
            raise error_at(Place(path), "this roster is damaged; export it again") from error
        return None
