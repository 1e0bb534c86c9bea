"""What every screen needs of a request: the anonymous player, limits, fields and fragments."""
