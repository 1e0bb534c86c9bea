"""The plain data behind the shared pictures, how figures are written, and links."""
