"""Structured job interviews in English and Korean, scored with evidence."""
