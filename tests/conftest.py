from hypothesis import settings

pytest_plugins = ["support.browser", "support.builds"]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
