"""The staff pages. Each has a `show(visit)`."""
