"""Wiring, routing and checkpoints."""
