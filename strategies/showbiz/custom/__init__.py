"""Users' own strategies for 你頂我搞."""
