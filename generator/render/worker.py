"""A worker process: reads calls from standard input and answers on standard output, as pickles."""

import gc
import os
import pickle
import signal
import sys
from contextlib import suppress
from importlib import import_module

from generator.render.job import template_listeners
from generator.render.pango import deferred_collection


def serve_calls() -> None:
    # The parent hears Ctrl-C too, and ends its workers.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # so that no library prints among the answers

    def answer(message: object) -> None:
        answers.write(pickle.dumps(message))
        answers.flush()

    template_listeners.append(answer)
    if "warm" in sys.argv:
        _import_libraries()
    while True:
        try:
            function, arguments = pickle.load(sys.stdin.buffer)
        except EOFError:
            gc.freeze()  # the parent is waiting, and a last search for garbage is slow
            return
        try:
            answer([function(*arguments)])
        except Exception as error:
            answer(error)


def _import_libraries() -> None:
    from generator.render.pango import PangoMissing, weasyprint

    with deferred_collection(), suppress(PangoMissing):
        weasyprint()
        for module in ("pages", "templates", "pdf_files"):
            import_module(f"generator.render.{module}")
    gc.freeze()  # no later search for garbage need look through the libraries


if __name__ == "__main__":
    serve_calls()
