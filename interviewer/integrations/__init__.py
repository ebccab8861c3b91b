"""Optional extras: Notion and speech."""
