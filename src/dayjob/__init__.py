"""An online table for board games about work.

The promised surface is the command line, the HTTP API and the file formats. Every Python module
in this package is private.
"""
