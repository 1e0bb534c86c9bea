"""Matiz AI: its features, network and weights."""
