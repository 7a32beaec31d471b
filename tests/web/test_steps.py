"""Jobs that take their steps together."""

from meez.web.steps import finish, finish_together


def job(name, steps, done):
    for step in range(steps):
        done.append(f"{name}{step}")
        yield
    return name


def test_a_job_alone_gives_its_result():
    done = []
    assert (finish(job("a", 2, done)), done) == ("a", ["a0", "a1"])


def test_each_step_is_taken_by_all_before_the_next():
    done = []
    finish_together([job("a", 3, done), job("b", 0, done), job("c", 2, done)])
    assert done == ["a0", "c0", "a1", "c1", "a2"]
