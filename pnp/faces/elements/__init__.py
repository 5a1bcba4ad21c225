"""From what a template wrote to a face."""
