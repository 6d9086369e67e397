from contextlib import ExitStack
from threading import Thread

import pytest

from generator.preview.builds import open_previews
from generator.preview.server import PreviewServer


@pytest.fixture
def serve():
    """Starts a preview of a path on a free port, and gives the server."""
    with ExitStack() as stack:

        def start(path, templates=None):
            previews = stack.enter_context(open_previews(path, None, templates))
            server = stack.enter_context(PreviewServer(previews, 0))
            Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
            stack.callback(server.shutdown)
            return server

        yield start
