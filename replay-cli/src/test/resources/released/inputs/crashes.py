"""Ends with an exception on every board."""

raise ValueError("no answer")
