"""Turns the evaluations into the report."""
