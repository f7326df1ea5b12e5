import gc

import pytest


@pytest.fixture(autouse=True)
def _leave_old_objects_out_of_collections():
    """The cached trials are millions, and each run of pytest within a test ends by collecting."""
    gc.freeze()
