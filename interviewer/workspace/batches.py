"""The workspace's batch methods."""

from .parts import Parts


class Batches:
    _parts: Parts
