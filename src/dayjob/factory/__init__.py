"""Factory Funner and Factory Fun, on one engine."""
