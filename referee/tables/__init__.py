"""Reading and writing spreadsheets. Nothing here knows what a card is."""
