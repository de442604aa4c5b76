"""What pyproject.toml cannot say: four source roots, and the optional compiled engine."""

import os
from pathlib import Path

from Cython.Build import cythonize
from Cython.Compiler.Options import get_directive_defaults
from setuptools import Extension, find_packages, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

ROOTS = {
    "dicechess": "engine",
    "dicechess_scenarios": "scenarios",
    "dicechess_docgen": "docgen",
    "dicechess_studio": "studio",
}
SUITES = "dicechess_scenarios.data"
ASSETS = ["py.typed", "*.pyi", "*.schema.json", "templates/**/*", "static/**/*", "web/**/*"]

DIRECTIVES = {
    "language_level": 3,
    "annotation_typing": False,  # the .pxd gives the C types; annotations are for mypy
    "infer_types": True,
    "auto_pickle": False,
    "boundscheck": False,
    "wraparound": False,
    "initializedcheck": False,
    "cdivision": True,
}
# Boards, positions, moves and turns are made by the million, and refer to nothing that refers back.
# So their memory is reused, and the garbage collector leaves them alone. A .pxd cannot say so.
MADE_IN_BULK = (
    "dicechess._core.board",
    "dicechess._position.position",
    "dicechess._position.turn",
    "dicechess.classic._move",
    "dicechess.classic._state",
)
LIGHT_OBJECTS = {"no_gc": True, "freelist": 8}
# Nothing here names a processor, so that a build runs on any of its family: see bits.pxd.
COMPILER_FLAGS = [] if os.name == "nt" else ["-O3", "-g0"]


def extensions() -> list[Extension]:
    """Every engine module with a .pxd beside it, except bits, whose .pxd names C built-ins."""
    if os.environ.get("DICECHESS_PURE") == "1":
        return []
    sources = [
        pxd.with_suffix(".py")
        for pxd in sorted(Path("engine").rglob("*.pxd"))
        if pxd.stem not in ("__init__", "bits")
    ]
    get_directive_defaults().update(no_gc=False, freelist=0)  # else they are for decorators only
    return [module for source in sources for module in translated(source)]


def translated(source: Path) -> list[Extension]:
    name = ".".join(source.with_suffix("").parts[1:])
    # Cython overlooks a changed .pxd that is not the first name of its cimport.
    last_change = max(pxd.stat().st_mtime for pxd in Path("engine").rglob("*.pxd"))
    translation = Path("build/cython", source).with_suffix(".c")
    return cythonize(
        [Extension(name, [source.as_posix()], extra_compile_args=COMPILER_FLAGS)],
        force=translation.exists() and translation.stat().st_mtime < last_change,
        quiet=True,
        include_path=["engine"],
        build_dir="build/cython",
        compiler_directives=DIRECTIVES | (LIGHT_OBJECTS if name in MADE_IN_BULK else {}),
    )


class CompileAllOrNothing(build_ext):
    """Without a working compiler the same source runs as plain Python.

    Compiled modules call each other through C, so they cannot be mixed with uncompiled ones.
    """

    def run(self) -> None:
        try:
            super().run()
        except (BaseError, CCompilerError, OSError) as error:
            self.warn(f"the engine will run as plain Python, because compiling failed: {error}")
            for module in self.extensions:
                built = self.get_ext_filename(module.name)
                Path(self.build_lib, built).unlink(missing_ok=True)
            self.extensions = []


setup(
    packages=[
        *(
            package
            for name, root in ROOTS.items()
            for package in find_packages(root, include=[name, f"{name}.*"])
        ),
        SUITES,
    ],
    package_dir={name: f"{root}/{name}" for name, root in ROOTS.items()} | {SUITES: "scenarios"},
    package_data={"": ASSETS, SUITES: ["rules.md", "*.json", "*/*.json"]},
    include_package_data=False,
    ext_modules=extensions(),
    cmdclass={"build_ext": CompileAllOrNothing},
    options={"build_ext": {"parallel": os.cpu_count()}},
)
