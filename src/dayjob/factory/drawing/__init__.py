"""A floor for people: in the terminal, as SVG, and as steps to follow."""
