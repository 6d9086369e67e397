"""Shares building crews among structures, each of which has room for only so many."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from math import ceil
from typing import NamedTuple


class Job(NamedTuple):
    work: Fraction  # in weeks for one crew
    room: int  # the most crews that can work on it at once

    @property
    def least_time(self) -> Fraction:
        return self.work / self.room


class Hire(NamedTuple):
    crews: int
    weeks: int


def ready_weeks(jobs: Sequence[Job], crews: int) -> list[int]:
    """The week in which each job is finished, when the whole is done as soon as it can be."""
    return [ceil(time) for time in _finishing_times(jobs, crews)]


def hires(jobs: Sequence[Job], crews: int) -> list[Hire]:
    """Who is paid for how long, longest first. A crew leaves when no job has room for it."""
    if jobs and (time := _shortest_time(jobs, crews)) * crews == total_work(jobs):
        return [Hire(crews, ceil(time))]  # no crew is ever idle
    leaving = Counter[int]()
    for week, job in sorted(zip(ready_weeks(jobs, crews), jobs, strict=True), reverse=True):
        leaving[week] += min(job.room, crews - leaving.total())
    return [Hire(count, week) for week, count in leaving.items() if count]


def total_work(jobs: Sequence[Job]) -> Fraction:
    return sum((job.work for job in jobs), Fraction(0))


def fastest_crews(jobs: Sequence[Job]) -> int:
    """The fewest crews that finish in as few weeks as any number could."""
    weeks = max((ceil(job.least_time) for job in jobs), default=1)
    return ceil(total_work(jobs) / weeks)


def _shortest_time(jobs: Sequence[Job], crews: int) -> Fraction:
    return max([total_work(jobs) / crews, *(job.least_time for job in jobs)])


def _finishing_times(jobs: Sequence[Job], crews: int) -> list[Fraction]:
    """Fills the jobs with crews in order, but first any job that would otherwise delay the end."""
    end = _shortest_time(jobs, crews)
    left = {index: job.work for index, job in enumerate(jobs)}
    # The time from which each job must be fully manned, if nothing is done on it before then.
    urgent_from = {index: end - job.least_time for index, job in enumerate(jobs)}
    now, finished = Fraction(0), {}
    while left:
        free, working = crews, {}
        for index in sorted(left, key=lambda index: urgent_from[index] > now):
            if free:
                working[index] = min(jobs[index].room, free)
                free -= working[index]
        # The crews stay where they are until a job is finished or becomes urgent.
        changes = [now + left[index] / count for index, count in working.items()]
        for index in left:
            if index not in working:
                changes.append(urgent_from[index])
            elif missing := jobs[index].room - working[index]:
                changes.append(now + (urgent_from[index] - now) * jobs[index].room / missing)
        step = min(changes) - now
        now += step
        for index, count in working.items():
            left[index] -= step * count
            urgent_from[index] = end - left[index] / jobs[index].room
            if not left[index]:
                finished[index] = now
                del left[index]
    return [finished[index] for index in range(len(jobs))]
