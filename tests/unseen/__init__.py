"""A held-out set of faulty engines, for measuring the suite's power on faults that it has not met.

The set is model-written. Its writer saw Anthropic's permissions page, the ledger of behaviours,
the protocol, the reference engine and `tests/faulty/bend.py`. It saw no case, law, strategy or
other faulty engine, and did not run the suite on these.

Each engine is the reference with the request or the answer bent. It stands for a mistake that a
re-implementation could make and that shows only where two or more features meet. The faults are
aimed at likely holes, so they are no random sample of mistakes. Each has a witness: a request that
it gets wrong, and on which the pinned release agrees with the reference.

`UNSEEN` maps each name to a function that takes no argument and returns an `Engine`.
Once the suite has been changed with these faults in view, they are no longer held out.
"""

from tests.unseen import files, hooks, modes, operands, read_only, scopes, shell, spellings, web

FAULTS = [
    fault
    for theme in (shell, spellings, read_only, operands, files, modes, scopes, hooks, web)
    for fault in theme.FAULTS
]
UNSEEN = {fault.name: fault.engine for fault in FAULTS}
