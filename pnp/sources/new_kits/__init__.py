"""Writing a kit for someone to change."""
