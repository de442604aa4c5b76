"""The ``dicechess`` command and the studio that it serves. Nothing here is a Python API."""

__all__: list[str] = []
