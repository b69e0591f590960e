"""Any game's tables, read and written by its schema: files, grids, headers, rows, values."""
