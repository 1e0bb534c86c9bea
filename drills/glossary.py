"""The words of the game, and a lesson in which each opens its meaning where it first appears."""

import re
import tomllib
from functools import cache
from typing import NamedTuple

from django.urls import reverse
from django.utils.text import slugify
from markupsafe import Markup

from poker import shipped

_FILE = shipped.TEMPLATES / "drills" / "glossary.toml"
# Links and headings are left alone, as is the inside of every tag.
_MARKUP = re.compile(r"(<(?:a|th|h\d)\b.{0,1000}?</(?:a|th|h\d)>|<[^<>]+>)", re.DOTALL)
_EXPLAINED = Markup(
    '<a class="term" href="{href}">{words}</a><span class="meaning" hidden> ({term.meaning})</span>'
)


class Term(NamedTuple):
    name: str
    meaning: str
    forms: list[str]  # as lessons write it, in lower case

    @property
    def anchor(self) -> str:
        return slugify(self.name)


TERMS = [
    Term(name, entry["meaning"], entry.get("forms", [name.lower(), f"{name.lower()}s"]))
    for name, entry in tomllib.loads(_FILE.read_text("utf-8")).items()
]
_BY_FORM = {form: term for term in TERMS for form in term.forms}
_FORMS = "|".join(map(re.escape, sorted(_BY_FORM, key=len, reverse=True)))
_ANY_TERM = re.compile(rf"(?<![\w-])(?:{_FORMS})(?![\w-])", re.IGNORECASE)


@cache
def explained(html: str) -> Markup:
    """Without scripts, a term is a link to the glossary."""
    met: set[str] = set()

    def explain(found: re.Match[str]) -> str:
        term = _BY_FORM[found[0].lower()]
        if term.name in met:
            return found[0]
        met.add(term.name)
        href = reverse("glossary", fragment=term.anchor)
        return _EXPLAINED.format(href=href, words=found[0], term=term)

    pieces = _MARKUP.split(str(html))
    pieces[::2] = [_ANY_TERM.sub(explain, text) for text in pieces[::2]]
    return Markup("".join(pieces))
