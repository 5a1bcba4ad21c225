"""The whole toolkit in one file that opens in a browser: making it, and in `inside` what starts there."""
