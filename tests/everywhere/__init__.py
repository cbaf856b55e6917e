"""What `run.py test --everywhere` runs: other browsers, and Windows under Wine."""
