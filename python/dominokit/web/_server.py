"""Uvicorn's server, made to stop at once. It keeps nothing, so there is nothing to wait for."""

from socket import socket
from types import FrameType

import uvicorn


class Server(uvicorn.Server):
    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        # A second signal would cancel the requests, each with a traceback.
        if not self.should_exit:
            super().handle_exit(sig, frame)

    async def shutdown(self, sockets: list[socket] | None = None) -> None:
        for connection in list(self.server_state.connections):
            connection.transport.abort()
        await super().shutdown(sockets)
