"""The conversation with a table. It takes lines of text and gives back lines to show, whatever shows them."""
