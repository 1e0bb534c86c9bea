"""Installing Matiz on a home screen, and what works without a connection."""
