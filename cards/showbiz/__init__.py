"""The cards of 你頂我搞."""
