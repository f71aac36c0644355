"""Automatic copies of a campaign, kept on this computer and thinned by age."""

import os
import re
import sqlite3
from datetime import UTC, datetime, timedelta
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from .. import places
from .sqlite import FileTrouble, copy

NEWEST_KEPT = 5
SPACING = (
    (timedelta(days=1), "%Y-%m-%d %H"),
    (timedelta(days=14), "%Y-%m-%d"),
    (timedelta(days=90), "%G week %V"),
    (timedelta.max, "%Y-%m"),
)
"""Up to each age, one backup is kept of all those whose times read the same."""

_NAME = re.compile(r"(\d{8})-(\d{6})-(\d{6}) (.+)\.keeper")
_TIME = "%Y%m%d-%H%M%S-%f"


class Backup(NamedTuple):
    made: datetime
    why: str
    path: Path


def folder_of(campaign: Path) -> Path:
    """It goes by the path, since a damaged file cannot say what it was."""
    place = sha256(bytes(campaign.resolve())).hexdigest()[:8]
    return places.backups() / f"{campaign.stem[:50]} {place}"


def folders() -> list[Path]:
    return sorted({path.parent for path in places.backups().glob("*/*.keeper")})


def backups_in(folder: Path) -> list[Backup]:
    """Newest first."""
    named = ((_NAME.fullmatch(path.name), path) for path in folder.glob("*.keeper"))
    return sorted(
        (
            Backup(datetime.fromisoformat(found.expand(r"\1T\2.\3Z")), found[4], path)
            for found, path in named
            if found
        ),
        reverse=True,
    )


def back_up(source: sqlite3.Connection, campaign: Path, why: str, *, only_if_changed: bool = False) -> None:
    """A backup carries its campaign's time of change, by which the next one knows whether it is needed."""
    folder, now = folder_of(campaign), datetime.now(UTC)
    try:
        changed, newest = campaign.stat().st_mtime_ns, backups_in(folder)[:1]
        if only_if_changed and newest and newest[0].path.stat().st_mtime_ns == changed:
            return
        folder.mkdir(parents=True, exist_ok=True)
        path = folder / f"{now:{_TIME}} {why}.keeper"
        copy(source, path)
        os.utime(path, ns=(changed, changed))
        for backup in surplus(backups_in(folder), now):
            backup.path.unlink(missing_ok=True)
    except OSError as error:
        raise FileTrouble(f"No backup can be made in {folder}: {error.strerror}.") from None


def surplus(backups: list[Backup], now: datetime) -> list[Backup]:
    """Of a list that is newest first. Each period keeps its last backup of each kind."""
    periods, found = set(), []
    for place, backup in enumerate(backups):
        period = next(backup.made.strftime(pattern) for age, pattern in SPACING if now - backup.made < age)
        if (period, backup.why) in periods and place >= NEWEST_KEPT:
            found.append(backup)
        periods.add((period, backup.why))
    return found
