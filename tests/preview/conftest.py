from contextlib import ExitStack
from threading import Thread

import pytest

from generator.preview.server import PreviewServer
from generator.preview.studio import open_studio


@pytest.fixture
def serve():
    """Starts a preview of a path on a free port, and gives the server."""
    with ExitStack() as stack:

        def start(path, templates=None):
            studio = stack.enter_context(open_studio(path, None, templates))
            server = stack.enter_context(PreviewServer(studio, 0))
            Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
            stack.callback(server.shutdown)
            return server

        yield start
