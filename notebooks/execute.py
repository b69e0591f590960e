"""Run the notebooks, and fail if a cell does.

python notebooks/execute.py [--renew] [NOTEBOOK ...]
"""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat
from nbclient import NotebookClient


def execute(path: Path, *, renew: bool) -> None:
    notebook = nbformat.read(path, as_version=4)
    with TemporaryDirectory() as folder:  # for the files that a notebook writes
        NotebookClient(notebook, record_timing=False, coalesce_streams=True).execute(cwd=folder)
    if renew:
        for cell in notebook.cells:
            if cell.cell_type == "code":  # progress and warnings belong to one machine
                cell.outputs = [each for each in cell.outputs if each.get("name") != "stderr"]
        nbformat.write(notebook, path)


def main() -> None:
    parser = argparse.ArgumentParser(description="Run the notebooks, and fail if a cell does.")
    parser.add_argument("notebooks", nargs="*", type=Path, help="all of them by default")
    parser.add_argument("--renew", action="store_true", help="keep the new outputs")
    arguments = parser.parse_args()
    for path in arguments.notebooks or sorted(Path(__file__).parent.glob("*.ipynb")):
        print(path.name, flush=True)
        execute(path, renew=arguments.renew)


if __name__ == "__main__":
    main()
