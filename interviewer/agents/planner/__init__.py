"""Decides what is asked, and in which order."""
