"""Analyses: side tables that change nothing, each of which says in which direction it may err."""
