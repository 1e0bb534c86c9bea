"""Made-up hands in each format that Matiz reads."""

from pathlib import Path

FILES = sorted(path for path in Path(__file__).parent.iterdir() if path.suffix in (".txt", ".phhs"))


def text_of(site):
    return next(path for path in FILES if path.stem == site).read_text(encoding="utf-8")
