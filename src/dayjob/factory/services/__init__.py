"""What can be asked without a table. It may use the solver and the bots."""
