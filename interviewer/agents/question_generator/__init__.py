"""Words the next question or follow-up."""
