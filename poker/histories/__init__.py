"""A hand as a record."""
