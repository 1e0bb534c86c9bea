"""A hand as one player meets it: the table, the log, the moves on offer and the counted facts."""
