"""The pages of Your hands."""
