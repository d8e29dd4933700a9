def balance() -> None:
    raise NotImplementedError
