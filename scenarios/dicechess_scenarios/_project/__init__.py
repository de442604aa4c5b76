"""``dicechess init``: a new project's files, made from the bundled folder and house rules."""

from .project import Project, new_project, write_project

__all__ = ["Project", "new_project", "write_project"]
