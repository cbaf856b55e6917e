"""The office for a notebook or a terminal."""
