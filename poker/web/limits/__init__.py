"""What one network may ask of the server: processor time, and new players."""
