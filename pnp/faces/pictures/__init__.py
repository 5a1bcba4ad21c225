"""Finding pictures, and decoding each once at the size that it prints."""
