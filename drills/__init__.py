"""Drills: question makers, rounds, review and offline packs."""
