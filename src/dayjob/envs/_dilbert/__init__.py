"""Dilbert, with spaces that follow from the pack and the number of players."""
