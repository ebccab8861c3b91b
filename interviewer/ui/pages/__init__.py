"""The staff pages. Each has a `show_page(visit)`."""
