"""Decides what a reply is for, so that only answers are scored."""
