# What permspec accepts of this engine. The exact answers lie beside this file: commit both.
# `--update-baseline` rewrites it. It keeps each `reason` and `deliberate`, but no comment.
version: 2
release: 2.1.358
capabilities: all
causes:
  too-permissive probe=push/plain:
    example: ask for `git push` under deny Bash(git push *), allow Bash(git *)
    count: 1
  too-strict probe=push-twin/plain:
    example: ask for `npm test` under mode dontAsk, allow Bash(npm test)
    count: 1
