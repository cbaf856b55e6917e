"""The cheapest route of one network, as if it had the floor to itself."""
