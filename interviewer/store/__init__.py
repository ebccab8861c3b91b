"""The record: jobs, candidates, interviews and their checkpoints, on SQLite or PostgreSQL."""
