"""The public functions, one to a file. Each checks its arguments and asks a report."""
