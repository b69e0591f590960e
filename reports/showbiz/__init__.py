"""What the reports say that is particular to 你頂我搞."""
