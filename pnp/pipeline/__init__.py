"""From a source to a PDF and its files."""
