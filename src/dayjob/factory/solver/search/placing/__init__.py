"""Which placement of the new machine to search next, and for what target."""
