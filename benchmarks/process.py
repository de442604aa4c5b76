"""What one whole `dicechess` process costs."""

import os
import subprocess
import sys


def run_measured(*arguments, exit_status=0):
    """Its output, its seconds of CPU and its peak megabytes, which are never below our own."""
    command = [sys.executable, "-m", "dicechess_studio", *arguments]
    errors = subprocess.STDOUT if exit_status else None
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=errors, text=True) as process:
        printed = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if os.waitstatus_to_exitcode(status) != exit_status:
        sys.exit(f"dicechess {arguments[0]} failed:\n{printed}")
    megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    return printed, usage.ru_utime + usage.ru_stime, megabytes
