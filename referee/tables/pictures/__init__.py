"""Pictures inside a workbook: where each lies, and which row it belongs to. None is decoded here."""
