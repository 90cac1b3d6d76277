"""The built-in and the imported word lists."""
