"""The command that shows pages live: serve."""

from contextlib import suppress
from pathlib import Path

import click

from generator.cli import options
from generator.cli.slips import SourcePath

_USUAL_PORT = 8420


@click.command()
@click.argument("path", type=SourcePath())
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    help=f"The port to listen on; {_USUAL_PORT} if that is free.",
)
@click.option("--no-open", is_flag=True, help="Do not open a browser.")
@options.templates
@options.root
def serve(
    path: Path, port: int | None, no_open: bool, templates: Path | None, root: Path | None
) -> None:
    """Show the pages in your browser, again at each save.

    PATH is a file or a folder. Only this computer can reach the preview, and it writes no files.
    """
    import webbrowser

    from generator.preview.server import PreviewServer
    from generator.preview.studio import open_studio

    with open_studio(path, root, templates) as studio:
        try:
            server = PreviewServer(studio, _USUAL_PORT if port is None else port)
        except OSError as error:
            if port is not None:
                raise click.UsageError(f"cannot use port {port}: {error.strerror}") from error
            server = PreviewServer(studio, 0)
        with server, suppress(KeyboardInterrupt):
            click.echo(f"Showing {path} at {server.url} (press Ctrl-C to stop)")
            if not no_open:
                webbrowser.open(server.url)
            server.serve_forever()
