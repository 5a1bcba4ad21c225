"""Cards that come ready drawn, in a PDF or a folder."""
