"""Reading the pages of other people's PDFs. The only code that imports pypdf, which is slow to load."""
