"""What is best for the final score, and why. docs/bots.md explains it."""
