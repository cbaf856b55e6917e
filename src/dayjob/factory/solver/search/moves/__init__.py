"""Factory Fun's builds that move earlier machines."""
