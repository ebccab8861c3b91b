"""Judges answers against criteria, with evidence."""
