"""From one decision to its counted facts. Nothing from here down needs Django."""
