"""The whole of printing one job, or one piece, in a form that a worker process can be asked for."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from generator.render.collector import deferred_collection
from generator.render.job import Files, Job, Notice


class Printed(NamedTuple):
    files: Files
    notices: list[Notice]


def printed_by(function: Callable[..., Files], job: Job, *arguments: Any) -> Printed:
    job = replace(job, notices=[])
    with deferred_collection():
        files = function(job, *arguments)
    return Printed(files, list(dict.fromkeys(job.notices)))


def finished(job: Job, formats: list[str], with_layout: bool, pieces: list[Files]) -> Files:
    from generator.render.press import print_job

    files = print_job(job, formats, with_layout, pieces)
    if job.data["booklet"] and ".pdf" in files:
        from generator.render.booklet import imposed

        files[".pdf"] = imposed(files[".pdf"], job.data["booklet"])
    return files
