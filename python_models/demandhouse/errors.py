class UserError(Exception):
    """A problem that the user can fix. Its message is shown alone, without a traceback."""
