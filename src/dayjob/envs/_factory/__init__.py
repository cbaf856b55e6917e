"""Factory Funner and Factory Fun, with a build made piece by piece."""
