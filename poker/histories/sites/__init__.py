"""The sites whose hand histories Matiz reads: one small reader each."""

from poker.histories.sites.eight88 import EIGHT88
from poker.histories.sites.ggpoker import GGPOKER
from poker.histories.sites.ignition import IGNITION
from poker.histories.sites.pokerstars import POKERSTARS
from poker.histories.sites.winamax import WINAMAX

SITES = (GGPOKER, POKERSTARS, EIGHT88, WINAMAX, IGNITION)
