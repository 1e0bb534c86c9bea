"""Where the files that ship with Matiz are: in the package once installed, else beside it."""

from pathlib import Path

_BUNDLED = Path(__file__).with_name("bundled")
_ROOT = _BUNDLED if _BUNDLED.is_dir() else Path(__file__).parents[1]

DATA = _ROOT / "data"
STATIC = _ROOT / "static"
TEMPLATES = _ROOT / "templates"
