"""Work beside play: pools of processes, one-off preparation, and recurring chores."""
