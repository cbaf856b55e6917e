"""The content pack: its format, its checks, and its words."""
