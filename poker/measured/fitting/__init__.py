"""Fitting the rates to recorded hands, and testing them. Reading a range needs none of this."""
