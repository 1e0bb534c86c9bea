"""The Jinja environment: what every template may call."""

from functools import cache
from math import isfinite
from typing import Any

from django.templatetags.static import static
from django.urls import reverse
from jinja2 import Environment, StrictUndefined

from poker.check import panels
from poker.display import formats, pictures, sums
from poker.engine.cards.deck import card_symbol


def url(name: str, *args: object, **kwargs: object) -> str:
    return reverse(name, args=args, kwargs=kwargs)


def sentence(text: str) -> str:
    """The text with a capital first letter. Jinja's `capitalize` would lower the rest."""
    return text[:1].upper() + text[1:]


def environment(**options: Any) -> Environment:
    # A misspelt name must fail, not leave a blank where a figure belongs.
    options |= {"undefined": StrictUndefined, "trim_blocks": True, "lstrip_blocks": True}
    jinja = Environment(**options)
    jinja.globals.update(static=cache(static), url=url, sums=sums, pictures=pictures, panels=panels)
    jinja.tests["finite"] = isfinite
    jinja.filters.update(
        about=formats.about,
        card=card_symbol,
        chips=formats.chips,
        counted=formats.counted,
        number=formats.number,
        percent=formats.percent,
        points=formats.points,
        sentence=sentence,
        signed=formats.signed,
    )
    return jinja
