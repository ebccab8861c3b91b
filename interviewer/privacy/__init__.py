"""What must not reach a model or a judge, and what must not be asked."""
