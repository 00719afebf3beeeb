"""The ways in which a server fails."""

from nl2ca.errors import Nl2caError


class ServerError(Nl2caError):
    """A server did not answer, even after its retries."""


class RefusedError(ServerError):
    """A server's content filter refused one text. Other texts may still be read."""
