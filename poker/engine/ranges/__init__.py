"""Ranges: weighted sets of hands, and their notation."""
