"""Portraits, handouts and pictures of relics, stored inside the campaign file."""

from hashlib import sha256
from pathlib import Path
from typing import Any

from sqlalchemy import CompoundSelect, delete, exists, func, or_, select, union

from ..rules.errors import Refusal
from ..store.models import CharacterRow
from ..store.models.story import HandoutRow, PictureRow, RelicRow
from ..store.models.undo import UndoImageRow
from .work import Work

LARGEST_MB = 20
FORMATS = {b"\x89PNG\r\n\x1a\n": "PNG", b"\xff\xd8\xff": "JPEG"}
"""By their first bytes. Neither can refer to anything outside itself."""
_USES = (CharacterRow.portrait, HandoutRow.picture, RelicRow.picture)


def format_of(data: bytes) -> str | None:
    return next((name for start, name in FORMATS.items() if data.startswith(start)), None)


def checked(data: bytes) -> bytes:
    if len(data) > LARGEST_MB * 1_000_000:
        raise Refusal(f"A picture has at most {LARGEST_MB} MB.")
    if format_of(data) is None:
        raise Refusal("A picture is a PNG or a JPEG, and this is neither.")
    return data


def read_file(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return checked(file.read(LARGEST_MB * 1_000_000 + 1))
    except OSError as error:
        raise Refusal(f"{path.name} cannot be read: {error.strerror}.") from None


def keep(work: Work, data: bytes | None) -> str | None:
    """Store a picture once, however often it is used, and return its digest."""
    if data is None:
        return None
    digest = sha256(checked(data)).hexdigest()
    _sweep(work)
    if work.session.scalar(select(PictureRow.id).filter_by(digest=digest)) is None:
        work.add(PictureRow(digest=digest, data=data))
    return digest


def load(work: Work, digest: str | None) -> bytes | None:
    return work.session.scalar(select(PictureRow.data).filter_by(digest=digest)) if digest else None


def in_use() -> CompoundSelect[Any]:
    return union(*map(select, _USES))


def _sweep(work: Work) -> None:
    """Drop the pictures that nothing shows, and that no undo or redo can bring back."""
    images = (func.instr(image, PictureRow.digest) > 0 for image in (UndoImageRow.before, UndoImageRow.after))
    wanted = or_(*(exists().where(use == PictureRow.digest) for use in _USES), exists().where(or_(*images)))
    work.session.execute(delete(PictureRow).where(~wanted))
