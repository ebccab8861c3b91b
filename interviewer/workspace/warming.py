"""Loads the local models while the candidate reads the first question."""

from interviewer.models.entailment import entailment


def warm() -> None:
    entailment().probabilities([("Ready.", "Ready.")])
