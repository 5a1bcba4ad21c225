"""What runs under Pyodide, and nowhere else."""
