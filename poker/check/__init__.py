"""Check a hand: a question from a form or a link, and its counted answer."""
