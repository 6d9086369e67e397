from fractions import Fraction
from itertools import accumulate
from math import ceil

from hypothesis import given
from hypothesis import strategies as st

from generator.games.itdr.crews import Job, fastest_crews, hires, ready_weeks

JOBS = st.lists(
    st.builds(
        Job, st.integers(1, 600).map(lambda work: Fraction(work, 5)), st.sampled_from([5, 10, 15])
    ),
    min_size=1,
    max_size=6,
)


def can_be_done(jobs, deadlines, crews):
    """Horn's condition: at no time is more work overdue than the crews can have done."""
    return all(
        sum(
            max(job.work - job.room * max(deadline - week, 0), 0)
            for job, deadline in zip(jobs, deadlines, strict=True)
        )
        <= crews * week
        for week in (0, *deadlines)
    )


@given(JOBS, st.integers(1, 5))
def test_crews_that_fit_one_structure_take_the_jobs_in_order(jobs, crews):
    ready = [ceil(work / crews) for work in accumulate(job.work for job in jobs)]
    assert ready_weeks(jobs, crews) == ready
    assert hires(jobs, crews) == [(crews, ready[-1])]


@given(JOBS, st.integers(1, 40))
def test_the_schedule_can_be_kept_and_none_is_a_week_shorter(jobs, crews):
    ready = ready_weeks(jobs, crews)
    assert can_be_done(jobs, ready, crews)
    assert not can_be_done(jobs, [max(ready) - 1] * len(jobs), crews)


@given(JOBS, st.integers(1, 40))
def test_all_work_is_paid_for_and_no_crew_has_an_idle_week(jobs, crews):
    hired = hires(jobs, crews)
    work = sum(job.work for job in jobs)
    assert work <= sum(count * weeks for count, weeks in hired) < work + crews
    assert hired[0].weeks == max(ready_weeks(jobs, crews))


@given(JOBS)
def test_the_fastest_number_of_crews_has_none_to_spare(jobs):
    crews, least = fastest_crews(jobs), max(ready_weeks(jobs, 1000))
    assert max(ready_weeks(jobs, crews)) == least
    assert crews == 1 or max(ready_weeks(jobs, crews - 1)) > least
