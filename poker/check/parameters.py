"""Every parameter of a question. The page, its links and `matiz equity` share these names."""

from poker.check.fields import (
    CallsField,
    CardsField,
    HandsField,
    KindsField,
    StrokesField,
    TextField,
    WordField,
)
from poker.check.lines import MOVE_NAMES, SIZE_NAMES, STREETS
from poker.display import links

SUFFIXES = links.SUFFIXES[:5]
VILLAINS = tuple(f"villain{suffix}" for suffix in SUFFIXES)
STARTED_WITH = "start"

COMMON: dict[str, TextField] = {
    "hero": HandsField("Your cards", missing="Enter your two cards."),
    "board": CardsField("Board"),
    "dead": CardsField("Dead cards"),
    "pot": TextField("Pot before their bet"),
    "bet": TextField("Their bet"),
    "already_in": TextField("You already have in"),
    "stack": TextField("Effective stack"),
    "all_in": WordField("The call is all in", {"": "Chips behind", "on": "All in"}),
    "callers": WordField(
        "Others still to call; the rest are in the pot",
        {"": "All of them", "0": "None"} | {str(n): str(n) for n in range(1, len(SUFFIXES))},
    ),
    "as_typed": WordField(
        "This range is",
        {"": "Not said", "on": "What they bet with", STARTED_WITH: "What they started with"},
    ),
    "my_bet": TextField("Your bet, or raise to"),
    "rake": TextField("Rake, %"),
    "rake_cap": TextField("Rake cap"),
    "next": CardsField("The next card"),
}


def _seat(suffix: str) -> dict[str, TextField]:
    fields: dict[str, TextField] = {
        "villain": HandsField(f"Opponent {suffix}")
        if suffix
        else HandsField(
            "Their hand or range", missing="Enter their hand or range, such as JsJd or QQ+, AKs."
        ),
        "holds": KindsField("Holdings"),
        "raised": WordField(
            "Pre-flop", {"": "Not known", "yes": "They raised last", "no": "They called"}
        ),
        "behind": TextField("They have behind"),
        "side_pot": TextField("Side pot they can’t win"),
        "calls": CallsField("Hands that don’t fold"),
        "tapped": StrokesField("Hands tapped in or out"),
    }
    if suffix:  # the first opponent has the bet in
        fields["in"] = TextField("In on this street")
    for street in STREETS.values():
        fields[f"{street}_bet"] = WordField(street.capitalize(), MOVE_NAMES)
        fields[f"{street}_size"] = WordField(f"Size on the {street}", SIZE_NAMES)
    return {name + suffix: field for name, field in fields.items()}


BY_SEAT = {suffix: _seat(suffix) for suffix in SUFFIXES}
FIELDS = COMMON | {name: field for seat in BY_SEAT.values() for name, field in seat.items()}
