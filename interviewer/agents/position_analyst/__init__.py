"""Turns a posting into the job's kit."""
