"""Reads a resume into roles, skills and checkable claims."""
