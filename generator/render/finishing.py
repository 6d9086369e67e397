"""The whole of printing one job, in a form that a worker process can be asked for."""

from dataclasses import replace
from typing import NamedTuple

from generator.render.job import Job, Notice


class Printed(NamedTuple):
    files: dict[str, bytes]  # by what follows the source's name, such as `.pdf`
    notices: list[Notice]


def finished(job: Job, formats: list[str], with_layout: bool) -> Printed:
    from generator.render.press import print_job

    job = replace(job, notices=[])
    files = print_job(job, formats, with_layout)
    if job.data["booklet"] and ".pdf" in files:
        from generator.render.booklet import imposed

        files[".pdf"] = imposed(files[".pdf"], job.data["booklet"])
    return Printed(files, list(dict.fromkeys(job.notices)))
