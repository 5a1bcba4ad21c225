"""XLSX, ODS and XLS files: their cells as they are shown."""
