"""Turns a job into the files that were asked for."""

import json
from collections.abc import Collection

from generator.render.fitting import fitted
from generator.render.job import Job
from generator.render.markup import fill

# Contents by what follows the source's name, such as `.pdf` or `-2.png`.
Files = dict[str, bytes]
_PAGE_DPI = 150


def print_job(job: Job, formats: Collection[str], with_layout: bool) -> Files:
    """Without a layout there is no PDF or PNG, and the HTML is as the template first gives it."""
    files = {}
    if "json" in formats:
        files[".json"] = (json.dumps(job.data, ensure_ascii=False, indent=2) + "\n").encode()
    template = f"{job.data['kind']}.html"
    if not with_layout:
        if "html" in formats:
            files[".html"] = fill(template, job).standalone().encode()
        return files
    layout = fitted(template, job, pdf_forms=job.data.get("fillable", False))
    pdf = layout.pdf()
    if "pdf" in formats:
        files[".pdf"] = pdf
    if "html" in formats:
        files[".html"] = layout.filled.standalone().encode()
    if "png" in formats:
        from generator.render.raster import page_pictures

        for number, picture in enumerate(page_pictures(pdf, _PAGE_DPI), start=1):
            files[f"-{number}.png"] = picture
    return files
