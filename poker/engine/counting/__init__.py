"""Equity and outs: counted exactly where that is quick, else sampled."""
