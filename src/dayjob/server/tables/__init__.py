"""A table and its life, without HTTP."""
