from hypothesis import settings

from demandhouse.computing.worker import collect_garbage_rarely

pytest_plugins = ["support.browser", "support.builds"]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
collect_garbage_rarely()


def pytest_collection_modifyitems(items):
    """One worker builds the demo at the start, so that no other has to wait for it."""
    first = next((item.path for item in items if "demo_build" in item.fixturenames), None)
    items.sort(key=lambda item: item.path != first)
