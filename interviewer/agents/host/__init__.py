"""Says everything that is not a question: the opening, the closing, and responses to non-answers."""
