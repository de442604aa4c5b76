"""Lets ``python -m dicechess_studio`` stand for the ``dicechess`` command."""

from .cli import main

if __name__ == "__main__":
    main()
