"""The two ways a command can stop without a verdict."""


class UsageError(Exception):
    """The call, a file or a spec is wrong. The message names the cause and the fix."""


class JudgeError(Exception):
    """The judge itself failed. This is never shown as a solution's verdict."""
