"""The dashboard: staff pages and the candidate's room. It calls only the public API."""
