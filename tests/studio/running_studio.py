"""A real ``dicechess studio`` process, for a test to talk to."""

import re
import signal
import subprocess
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from tests.studio.command_line import PROCESS


@dataclass
class Studio:
    folder: Path
    url: str  # ends in a slash
    process: subprocess.Popen

    def interrupt(self):
        """Press Ctrl-C, and return the exit status and what was printed on standard error."""
        self.process.send_signal(signal.SIGINT)
        _, errors = self.process.communicate(timeout=20)
        return self.process.returncode, errors


@contextmanager
def running_studio(folder, program=PROCESS, cwd=None, port=0):
    options = ["--port", str(port), "--no-browser"]
    command = [*program, "studio", *([folder] if folder else []), *options]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, cwd=cwd, **pipes) as process:
        try:
            address = re.search(r"http://\S+", process.stdout.readline())
            assert address, process.stderr.read()
            yield Studio(folder, address.group(), process)
        finally:
            process.kill()
