"""Dilbert: The Board Game."""
