"""An import-linter contract: a folder is used through its ``__init__.py`` and in no other way."""

from importlinter import Contract, ContractCheck, output

ENGINE = "dicechess"


def is_inside(module, folder):
    return f"{module}.".startswith(f"{folder}.")


def bypasses_public_api(importer, imported):
    """The engine's files share C declarations, so its only public API is its public names."""
    root, *rest = imported.split(".")
    if root == ENGINE:
        return not is_inside(importer, ENGINE) and any(part.startswith("_") for part in rest)
    folder = imported.rpartition(".")[0]
    return len(rest) > 1 and not is_inside(importer, folder)


class PublicApi(Contract):
    def check(self, graph, verbose):
        found = [
            (importer, imported)
            for importer in sorted(graph.modules)
            for imported in sorted(graph.find_modules_directly_imported_by(importer))
            if bypasses_public_api(importer, imported)
        ]
        return ContractCheck(kept=not found, metadata={"found": found})

    def render_broken_contract(self, check):
        for importer, imported in check.metadata["found"]:
            output.print_error(f"{importer} imports {imported}")
