"""What the interviewer can look up: the question bank, company documents and skill names."""
