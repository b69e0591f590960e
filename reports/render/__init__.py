"""Shows blocks: in the terminal, on a page, as charts and in files. It knows no game or study.

matplotlib is slow to load, so it is imported only inside the functions that draw.
"""
