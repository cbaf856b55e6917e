"""The search, in the dialect of `native.dialect`. It runs compiled, or as it stands."""
