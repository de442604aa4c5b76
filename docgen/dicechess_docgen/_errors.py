"""What can go wrong in a build."""


class BuildError(Exception):
    """The catalog could not be built or written. The message names the place and the cause."""
