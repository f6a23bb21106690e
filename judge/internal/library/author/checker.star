# Several answers may be right. To tell which, finish check. Then, in problem.yaml,
# replace `several_answers: any` with `compare: checker`.

def check(args, got, expected):
    """Returns None if got is a right answer, or else says what is wrong with it.

    args is [ARGUMENTS].
    expected is one right answer, so its size or its cost is the one to match.
    """
    if got == expected:
        return None
    return "the checker is not finished"
