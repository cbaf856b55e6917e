"""Factory Funner."""
