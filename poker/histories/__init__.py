"""Hands as records: PHH, one reader a site, and the 10,000 recorded hands. It needs no Django."""

from poker.histories.files import read_histories
from poker.histories.record import History, SetAside
from poker.histories.texts import read_text

__all__ = ["History", "SetAside", "read_histories", "read_text"]
