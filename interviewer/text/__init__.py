"""Text processing: the only code that branches on language."""
