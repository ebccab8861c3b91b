"""The workspace's checks of its own quality."""

from .parts import Parts


class Checks:
    _parts: Parts
