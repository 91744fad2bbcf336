"""`python -m hexadome`, for when the `hexadome` command is not on the path."""

from hexadome_builder.cli import main

if __name__ == "__main__":
    main(prog_name="hexadome")
