"""``dicechess studio``: serve the catalog and the editor."""

import os
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from .._common import (
    ExcludeOption,
    HouseRulesOption,
    collect_garbage_rarely,
    complain,
    fail,
    house_rules_file,
    load_house_rules,
    require_extra,
)
from .._output import show

_OWN_FOLDER = Path("scenarios")


def command(
    folder: Annotated[
        Path | None,
        typer.Argument(
            metavar="DIR",
            help="The folder of suites. Default: ./scenarios, else the bundled suites.",
            readable=False,
            show_default=False,
        ),
    ] = None,
    port: Annotated[
        int | None,
        typer.Option(
            min=0,
            max=65535,
            metavar="N",
            help="The port, or 0 for any. Default: 8000, or the next free one.",
            show_default=False,
        ),
    ] = None,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="Do not open the catalog in a browser.")
    ] = False,
    exclude: ExcludeOption = None,
    house_rules: HouseRulesOption = None,
) -> None:
    """Serve the catalog and the scenario editor on this machine.

    The catalog follows every change to a suite. With only the bundled suites,
    the first save copies them to ./scenarios. Stop it with Ctrl-C.

    Examples:
      dicechess studio
      dicechess studio my/suites --port 9000 --no-browser
    """
    require_extra("studio")
    from dicechess_scenarios import default_paths
    from dicechess_scenarios._suites import is_installed

    house_rules = house_rules if folder or _OWN_FOLDER.is_dir() else house_rules_file(house_rules)
    if house_rules:
        load_house_rules(house_rules)  # a mistake in it ends the command at once
    is_bundled = is_installed(folder) if folder else not _OWN_FOLDER.is_dir()
    folder = folder or default_paths()[0]
    if not os.path.exists(folder):
        fail(f"{folder}: no such file or folder")
    with suppress(KeyboardInterrupt):
        home = _OWN_FOLDER if is_bundled else None
        _run(folder, exclude or [], house_rules, home, port, open_browser=not no_browser)


def _run(
    folder: Path,
    exclude: list[str],
    house_rules: Path | None,
    home: Path | None,
    port: int | None,
    open_browser: bool,
) -> None:
    from ..._server import HOST, LiveCatalog, create_app, listen, serve

    try:
        listener = listen(port)
    except OSError as error:
        cause = os.strerror(error.errno or 0)
        fail(f"cannot use port {port}: {cause} (leave out --port to get a free one)")
    collect_garbage_rarely()
    catalog = LiveCatalog(folder, complain, exclude, house_rules)
    app = create_app(catalog, home)
    address = f"http://{HOST}:{listener.getsockname()[1]}/"
    with listener, catalog.watching():
        show([(f"The catalog is at {address}", "good")])
        show([(f"The editor is at {address}studio/", "good")])
        copying = f"The first save copies the bundled suites to ./{home}."
        watching = f"Watching {folder} for changes."
        show([(f"{copying if home else watching} Press Ctrl-C to stop.", "quiet")])
        if open_browser:  # some browsers do not return until they are closed
            opening = f"{address}studio/opening"
            threading.Thread(target=webbrowser.open, args=(opening,), daemon=True).start()
        serve(app, listener)
