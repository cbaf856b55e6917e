"""The dialect of Python that the search is written in, and its translation to C."""
