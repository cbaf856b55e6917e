"""The public classes. They wrap the rules, so that those are free to change."""
