"""Where the files of `resources/` are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent

# A wheel and the native build carry the folder inside the package; a checkout has it beside.
RESOURCES = _PACKAGE / "resources" if (_PACKAGE / "resources").is_dir() else _PACKAGE.parent / "resources"
