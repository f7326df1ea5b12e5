"""Runs first in the box: opens the API's port there, hands it out, and becomes Claude Code.

The box has a network of its own with nothing on it, so the listening socket must be made
inside. It is passed to permspec, which serves it from outside.
"""

import os
import socket
import sys


def main() -> None:
    channel_fd, *command = sys.argv[1:]
    with (
        socket.socket(fileno=int(channel_fd)) as channel,
        socket.create_server(("127.0.0.1", 0)) as listener,
    ):
        socket.send_fds(channel, [b"."], [listener.fileno()])
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
    addresses = dict.fromkeys(("ANTHROPIC_BASE_URL", "HTTPS_PROXY", "HTTP_PROXY"), url)
    os.execve(command[0], command, {**os.environ, **addresses, "NO_PROXY": "127.0.0.1"})


if __name__ == "__main__":
    main()
