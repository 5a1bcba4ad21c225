"""Finding the header and the rows in a file that is no kit's."""
