"""The chat client and the local models. No interview logic lives here."""
