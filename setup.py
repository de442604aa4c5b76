"""What pyproject.toml cannot say: four source roots, and the optional compiled engine."""

import os
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, find_packages, setup

ROOTS = {
    "dicechess": "engine",
    "dicechess_scenarios": "scenarios",
    "dicechess_docgen": "docgen",
    "dicechess_studio": "studio",
}
SUITES = "dicechess_scenarios.data"
ASSETS = ["py.typed", "templates/**/*", "static/**/*"]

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


def extensions() -> list[Extension]:
    """Every engine module with a .pxd beside it, except bits, whose .pxd names C built-ins."""
    sources = [
        pxd.with_suffix(".py")
        for pxd in sorted(Path("engine").rglob("*.pxd"))
        if pxd.stem not in ("__init__", "bits")
    ]
    modules = [
        Extension(
            ".".join(source.with_suffix("").parts[1:]),
            [source.as_posix()],
            extra_compile_args=[] if os.name == "nt" else ["-O2", "-g0"],
        )
        for source in sources
    ]
    if not modules:
        return []
    modules = cythonize(
        modules, include_path=["engine"], build_dir="build/cython", compiler_directives=DIRECTIVES
    )
    for module in modules:
        module.optional = True  # without a compiler, the same source runs as plain Python
    return modules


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
    package_data={"": ASSETS, SUITES: ["*.json", "*/*.json"]},
    include_package_data=False,
    ext_modules=extensions(),
    options={"build_ext": {"parallel": os.cpu_count()}},
)
