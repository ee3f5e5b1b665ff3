import gc


def pytest_collection_modifyitems(items):
    """The simulation is by far the longest test. Started last, it would finish alone beside idle workers."""
    items.sort(key=lambda item: item.path.parent.name != "simulation")


def pytest_collection_finish():
    """Spare the collector the libraries and the tests themselves, which never become garbage."""
    gc.freeze()
    gc.set_threshold(20_000)
