"""A call's identity is its content."""

import base64
import hashlib
import json
from collections.abc import Mapping

from permspec.model.calls import Request

DIGEST_LENGTH = 8
"""In base 64. Two of 50,000 calls share one in a few editions out of a million."""

_BLANK: Mapping[str, object] = vars(Request(tool="", input={}))


def digest(content: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(content).digest()).decode()[:DIGEST_LENGTH]


def request_digest(request: Request, name: str = "") -> str:
    """Fields at their defaults are left out, so that a new field changes no digest."""
    given = {
        key: value
        for key, value in vars(request).items()
        if value != _BLANK[key] and (value or _BLANK[key])
    }
    return digest(json.dumps([name, given], sort_keys=True, default=str).encode())
