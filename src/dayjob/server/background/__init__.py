"""Work beside play: pools of processes, and recurring chores."""
