"""The Table: dealt hands, the coach and results."""
