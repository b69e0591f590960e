"""`python -m senbatsu`"""

from senbatsu.clashes import claim_package_names

if __name__ == "__main__":
    claim_package_names()

    from senbatsu.cli import main

    main()
