"""Listening on loopback, and serving until interrupted."""

import errno
import socket
import sys

import uvicorn
from starlette.applications import Starlette

HOST = "127.0.0.1"
USUAL_PORT = 8000
_PORTS_TRIED = 20
# While a build runs, a request waits this long after each system call. Python's own is 0.005.
_THREAD_SWITCH_SECONDS = 0.0002


def listen(port: int | None) -> socket.socket:
    """Listen on the port given, or else on the first free one from the usual port upwards."""
    if port is not None:
        return _listen_on(port)
    for candidate in range(USUAL_PORT, USUAL_PORT + _PORTS_TRIED):
        try:
            return _listen_on(candidate)
        except OSError as error:
            if error.errno not in (errno.EADDRINUSE, errno.EACCES):
                raise
    return _listen_on(0)


def _listen_on(port: int) -> socket.socket:
    listener = socket.create_server((HOST, port))
    # Connections inherit this. Nagle's delay would cost 40 ms on each small reply.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def serve(app: Starlette, listener: socket.socket) -> None:
    """Serve until a signal comes. After Ctrl-C this raises KeyboardInterrupt, after shutdown."""
    config = uvicorn.Config(app, log_level="warning", lifespan="off", timeout_graceful_shutdown=2)
    server = uvicorn.Server(config)
    app.state.is_stopping = lambda: server.should_exit
    sys.setswitchinterval(_THREAD_SWITCH_SECONDS)
    server.run(sockets=[listener])
