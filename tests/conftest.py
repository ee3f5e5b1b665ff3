def pytest_collection_modifyitems(items):
    """The simulation is by far the longest test. Started last, it would finish alone beside idle workers."""
    items.sort(key=lambda item: item.path.parent.name != "simulation")
