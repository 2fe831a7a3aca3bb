"""Zip archives, with a limit on what they unpack to."""

import io
import zipfile
import zlib

from dreamgames.errors import DreamGamesError
from dreamgames.storage.files import size_words

MAX_MEMBERS = 2_000


def is_zip(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def unpacked(data: bytes, name: str, limit: int, error: type[DreamGamesError]) -> dict[str, bytes]:
    """Each file by its path. No more is read of one than it declares, so none can swell past `limit`."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = [each for each in archive.infolist() if not each.is_dir()]
            if sum(each.file_size for each in members) > limit:
                raise error(f"{name} is too large once unpacked: the limit is {size_words(limit)}.")
            if len(members) > MAX_MEMBERS:
                raise error(f"{name} is too large: it has over {MAX_MEMBERS:,} files or parts.")
            if any(each.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for each in members):
                raise zipfile.BadZipFile
            return {each.filename: archive.open(each).read(each.file_size) for each in members}
    except DreamGamesError:
        raise
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, OSError, ValueError):
        raise error(f"{name} is damaged or cut short, or has a password. Save it again.") from None
