"""Nothing that is served needs more than Safari 16.0, Chrome 105 or Firefox 115."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]

# For each kind of file: a pattern, and a use of it that the pattern must find.
TOO_NEW = {
    "css": {
        r"light-dark\(|color-mix\(|okl(ab|ch)\b|\(from ": "color: light-dark(#000, #fff)",
        r":has\(|:popover-open|:user-(in)?valid|:dir\(|:open\b": "a:has(b) {}",
        r":nth-[\w-]+\([^)]* of ": "a:nth-child(1 of .b) {}",
        r"&": "a { &::before {} }",
        r"@(scope|starting-style|property|position-try|container style)": "@scope (a) {}",
        r"@media[^{]*[<>]": "@media (width < 860px) {}",
        r"content: \"[^\"]*\" /": 'a { content: "x" / ""; }',
        r"subgrid|\bsafe center|\dr?lh\b|\b(round|mod|sin|cos|pow)\(": "height: 2lh",
        r"field-sizing|anchor-name|position-anchor|interpolate-size": "field-sizing: content",
        r"(?<!-webkit-)\b(user-select|backdrop-filter)": "user-select: none",
    },
    "js": {
        r"checkVisibility|[pP]opover|startViewTransition|requestIdleCallback": "a.showPopover()",
        r"Response\.json|AbortSignal\.any|URL\.(canParse|parse)": "Response.json(1)",
        r"withResolvers|Promise\.try|groupBy|fromAsync": "Object.groupBy(a, b)",
        r"\.(toSorted|toReversed|toSpliced|with|union|intersection|difference)\(": "a.toSorted()",
        r"\.aria[A-Z]|\.role\b": "key.ariaPressed = true",
        r"\(\?<[=!]": "/(?<=a)b/",
        r":has\(|scrollend|adoptedStyleSheets|\.requestClose\(": 'a.matches(":has(b)")',
    },
    "html": {
        r"\s(popover|commandfor|closedby)|<search\b|<details[^>]* name=": "<div popover>",
    },
}


def too_new(kind, text):
    """A rule under `@supports` or beside its `-webkit-` twin has a fallback, and passes."""
    if kind == "css":
        text = re.sub(r"(?s)/\*.*?\*/", "", text)
        text = re.sub(r"@supports[^{]*\{([^{}]*\{[^{}]*\})*\s*\}", "", text)
        text = re.sub(r"-webkit-([\w-]+:[^;]+;)\s*\1", "", text)
    return [found[0] for pattern in TOO_NEW[kind] for found in re.finditer(pattern, text)]


@pytest.mark.parametrize("kind", TOO_NEW)
def test_no_file_uses_a_newer_feature(kind):
    paths = [
        path for folder in ("static", "templates") for path in (ROOT / folder).rglob(f"*.{kind}")
    ]
    found = {
        path.name: too_new(kind, path.read_text(encoding="utf-8"))
        for path in paths
        if "vendor" not in path.parts
    }
    assert found
    assert {name: uses for name, uses in found.items() if uses} == {}


@pytest.mark.parametrize("kind", TOO_NEW)
def test_each_newer_feature_is_noticed(kind):
    assert [use for use in TOO_NEW[kind].values() if not too_new(kind, use)] == []


def test_a_fallback_excuses_only_what_it_guards():
    guarded = "@supports selector(:has(*)) { a:has(b) { top: 0; } }"
    assert too_new("css", guarded) == []
    assert too_new("css", guarded + " c:has(d) { top: 0; }") == [":has("]
