from dayjob.core.cancellation import abandoned


def search_for_ever(sign):
    """A job that marks each of its starts, and works for as long as it is wanted."""
    with sign.open("a") as file:
        file.write("+")
    is_unwanted = abandoned.get()
    while not is_unwanted():
        pass
