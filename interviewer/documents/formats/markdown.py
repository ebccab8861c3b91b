"""Markdown."""

from .plain import read

__all__ = ["read"]
