"""What is best for the final score, and why. docs/coach.md explains it."""
