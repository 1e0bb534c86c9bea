"""`deepcfr`: Deep CFR (Brown et al., 2019), by six-handed self-play. The app never plays it."""
